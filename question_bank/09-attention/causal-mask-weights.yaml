topic: 9.decoder
difficulty: 2
shows: [transformer-structure, attention-structure]
tests: [9.decoder]
given:
  S: {between: [-1, 2], step: 0.5, shape: [4, 4]}
  t: {between: [2, 3]}
  v: {between: [1, 9], shape: [4], distinct: true}
require:
  - distinct(S[t - 1, :t])
text:
  en: |
    In a Transformer decoder's masked self-attention, $S$ holds one head's scores, already scaled but not yet
    masked. Rows are queries and columns are keys, for positions 1 to 4. The values at these positions are the
    scalars $<<v>>$.
    $$S = <<S>>$$
  zh: |
    在 Transformer 解码器的掩码自注意力中，$S$ 是某个头已缩放、尚未加掩码的得分，行对应查询，列对应键，
    位置依次为 1 到 4。这些位置上的值为标量 $<<v>>$。
    $$S = <<S>>$$
steps:
  row: S[t - 1]
  visible: attention.causal_mask(4)[t - 1]
parts:
  weights:
    kind: matrix
    places: 3
    points: 3
    ask:
      en: Find the attention weights of position <<t>> on positions 1 to 4.
      zh: 求位置 <<t>> 对位置 1 到 4 的注意力权重。
    answer: softmax(attention.masked(row, visible))
    solution:
      en: |
        Scores after position <<t>> become $-\infty$, and $e^{-\infty} = 0$. The weights are
        $<<exp(row) * visible>> / <<sum(exp(row) * visible)>> = <<answer>>$.
        <<plot.mask(attention.causal_mask(4), S)>>
      zh: |
        位置 <<t>> 之后的得分置为 $-\infty$，而 $e^{-\infty} = 0$，
        故权重为 $<<exp(row) * visible>> / <<sum(exp(row) * visible)>> = <<answer>>$。
        <<plot.mask(attention.causal_mask(4), S)>>
  y:
    kind: number
    places: 2
    ask:
      en: Find the head's output at position <<t>>.
      zh: 求该头在位置 <<t>> 的输出。
    answer: dot(weights, v)
    solution: $y = \sum_j a_j v_j = <<show.dot(weights[:t], v[:t])>> = <<answer>>$
mistakes:
  masked-scores-zeroed:
    weights: softmax(row * visible)
  masked-diagonal:
    visible: attention.causal_mask(4)[t - 2]
  masked-after-softmax:
    weights: softmax(row) * visible
  causal-mask-ignored:
    weights: softmax(row)
