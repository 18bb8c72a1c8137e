topic: 14.clip-variants
difficulty: 2
shows: flip
tests: flip
given:
  across: {one_of: [8, 10, 12, 14, 16, 20]}
  patch: {one_of: [14, 16]}
  size: across * patch
  masked: {one_of: [25, 50, 75]}
text:
  en: |
    In pretraining, FLIP cuts a $<<size>> \times <<size>>$ image into patches of $<<patch>> \times <<patch>>$ pixels,
    and masks <<masked>>% of the patches. Its image encoder is a ViT. Ignore the CLS token.
  zh: |
    FLIP 预训练时，把 $<<size>> \times <<size>>$ 的图像划分为图像块，每块 $<<patch>> \times <<patch>>$ 像素，
    并遮住 <<masked>>% 的图像块。其图像编码器是 ViT，不计 CLS 词元。
steps:
  patches:
    value: transformer.patches(size, patch)
    solution: $N = (<<size>> / <<patch>>)^2 = <<patches>>$
parts:
  kept:
    kind: integer
    ask: {en: 'How many tokens does the image encoder process?', zh: 图像编码器要处理多少个词元？}
    answer: patches * (100 - masked) // 100
    solution:
      en: The masked patches are dropped, which leaves $<<patches>> \cdot (1 - <<masked / 100>>) = <<answer>>$.
      zh: 被遮住的图像块直接丢弃，剩下 $<<patches>> \cdot (1 - <<masked / 100>>) = <<answer>>$ 个。
  share:
    kind: number
    unit: '%'
    places: 2
    ask:
      en: As a percentage of the number without masking, how many attention scores does each head compute?
      zh: 每个注意力头计算的得分个数是不做遮挡时的百分之几？
    answer: 100 * (kept / patches)**2
    solution:
      en: There is one score for each pair of tokens, so the share is $(<<kept>> / <<patches>>)^2$, which is <<answer>>.
      zh: 每对词元对应一个得分，故比例为 $(<<kept>> / <<patches>>)^2$，即 <<answer>>。
mistakes:
  flip-masked-for-kept:
    when: masked != 50
    kept: patches - kept
  flip-scores-linear:
    share: 100 * kept / patches
