topic: 9.decoder
difficulty: 2
shows: transformer-structure
tests: [9.decoder]
given:
  source: {between: [11, 24]}
  target: {between: [5, 10]}
  h: {one_of: [4, 8]}
text:
  en: |
    A Transformer of the original design, with <<h>> heads, is trained on a sentence pair. Its encoder receives
    <<source>> tokens and its decoder <<target>>, special tokens included and with no padding. Consider one decoder
    layer.
  zh: |
    某原始结构的 Transformer 有 <<h>> 个头，在一个句对上训练。编码器输入 <<source>> 个词元，
    解码器输入 <<target>> 个词元（均已含特殊词元，无填充）。考虑一个解码器层。
parts:
  allowed:
    kind: integer
    ask:
      en: In one head of its self-attention, how many attention weights are not forced to 0 by the causal mask?
      zh: 在其自注意力的一个头中，未被因果掩码置为 0 的注意力权重有多少个？
    answer: target * (target + 1) // 2
    solution:
      en: |
        Position $t$ sees $t$ keys, itself included:
        $1 + \dots + <<target>> = <<target>> \cdot <<target + 1>> / 2 = <<answer>>$.
      zh: 位置 $t$ 能看到包括自身在内的 $t$ 个键：$1 + \dots + <<target>> = <<target>> \cdot <<target + 1>> / 2 = <<answer>>$。
  cross:
    kind: shape
    ask:
      en: What is the shape of one head's cross-attention weights, as queries × keys?
      zh: 交叉注意力中一个头的权重矩阵是什么形状？按“查询数 × 键数”作答。
    answer: (target, source)
    solution:
      en: Queries come from the decoder and keys from the encoder, so the shape is <<answer>>.
      zh: 查询来自解码器，键来自编码器，故形状为 <<answer>>。
  total:
    kind: integer
    ask:
      en: How many attention weights in the whole layer are not forced to 0 by a mask?
      zh: 整个解码器层中，未被掩码置为 0 的注意力权重共有多少个？
    answer: h * (allowed + prod(cross))
    solution:
      en: 'Cross-attention has no causal mask: $<<h>> \cdot (<<allowed>> + <<show.product(cross)>>) = <<answer>>$.'
      zh: 交叉注意力不加因果掩码：$<<h>> \cdot (<<allowed>> + <<show.product(cross)>>) = <<answer>>$。
mistakes:
  masked-diagonal:
    allowed: allowed - target
  causal-mask-ignored:
    allowed: target**2
  attention-scores-transposed:
    cross: (source, target)
  cross-attention-on-target:
    cross: (target, target)
  attention-heads-omitted:
    total: allowed + prod(cross)
