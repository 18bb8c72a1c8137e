topic: 9.bahdanau
difficulty: 2
shows: [9.bahdanau, seq2seq-structure]
tests: bahdanau-query
given:
  H: {between: [-1, 2], shape: [3, 2]}
  S: {between: [-1, 1], step: 0.5, shape: [3, 2]}
  t: {between: [1, 2]}
require:
  - distinct(scores)
  - max(scores) - min(scores) <= 3
text:
  en: |
    An RNN decoder with attention updates its state by $s_t = g(y_{t-1}, s_{t-1}, c_t)$, as in Bahdanau's model,
    but scores each encoder state by an unscaled dot product with the query. One run recorded these encoder
    states $h_i$ and decoder states $s_t$.
    $$h_1 = <<H[0]>>, \quad h_2 = <<H[1]>>, \quad h_3 = <<H[2]>>$$
    $$s_0 = <<S[0]>>, \quad s_1 = <<S[1]>>, \quad s_2 = <<S[2]>>$$
  zh: |
    某带注意力的 RNN 解码器与 Bahdanau 模型一样按 $s_t = g(y_{t-1}, s_{t-1}, c_t)$ 更新状态，
    但得分取查询与各编码器状态的点积（不缩放）。一次运行中记录的编码器状态 $h_i$ 和解码器状态 $s_t$ 如下。
    $$h_1 = <<H[0]>>, \quad h_2 = <<H[1]>>, \quad h_3 = <<H[2]>>$$
    $$s_0 = <<S[0]>>, \quad s_1 = <<S[1]>>, \quad s_2 = <<S[2]>>$$
steps:
  query: S[t - 1]
  a:
    value: softmax(scores)
    solution: $a = \mathrm{softmax} <<scores>> = <<a>>$
parts:
  scores:
    kind: matrix
    ask:
      en: Find the scores of $h_1$, $h_2$ and $h_3$ from which $c_<<t>>$ is computed.
      zh: 求计算 $c_<<t>>$ 时 $h_1$、$h_2$、$h_3$ 的得分。
    answer: H @ query
    solution:
      en: |
        $s_<<t>>$ is not known until $c_<<t>>$ is, so the query is $s_<<t - 1>> = <<query>>$. Its dot products with
        the $h_i$ are <<answer>>.
      zh: 先有 $c_<<t>>$ 才能算出 $s_<<t>>$，所以查询是 $s_<<t - 1>> = <<query>>$，它与各 $h_i$ 的点积为 <<answer>>。
  context:
    kind: matrix
    places: 2
    ask:
      en: Find the context vector $c_<<t>>$.
      zh: 求上下文向量 $c_<<t>>$。
    answer: a @ H
    solution: $c_<<t>> = <<a[0]>> <<H[0]>> + <<a[1]>> <<H[1]>> + <<a[2]>> <<H[2]>> = <<answer>>$
mistakes:
  bahdanau-new-state-as-query:
    query: S[t]
  attention-softmax-skipped:
    a: scores
