topic: 14.clip
difficulty: 1
tests: clip-negatives
given:
  pairs: {between: [8, 64], step: 2}
text:
  en: CLIP is trained on a batch of <<pairs>> matching image-text pairs.
  zh: 训练 CLIP 时，一个批量含 <<pairs>> 个相互匹配的图文对。
parts:
  each:
    kind: integer
    points: 1
    ask: {en: 'How many negatives does one image have?', zh: 一张图像有多少个负样本？}
    answer: pairs - 1
    solution:
      en: They are the other texts, so $N - 1 = <<pairs>> - 1 = <<answer>>$.
      zh: 负样本是其余各条文本，故 $N - 1 = <<pairs>> - 1 = <<answer>>$。
  negatives:
    kind: integer
    ask:
      en: How many entries of the batch's similarity matrix belong to negative pairs?
      zh: 该批量的相似度矩阵中，有多少个元素对应负样本对？
    answer: pairs * each
    solution:
      en: They are the entries off the diagonal, so $N(N - 1) = <<pairs>> \cdot <<each>> = <<answer>>$.
      zh: 即对角线以外的元素，共 $N(N - 1) = <<pairs>> \cdot <<each>> = <<answer>>$ 个。
mistakes:
  clip-negatives-as-simclr:
    each: 2 * pairs - 2
  clip-diagonal-as-negatives:
    negatives: pairs**2
  clip-matrix-as-symmetric:
    negatives: negatives // 2
