topic: 8.rnn-variants
difficulty: 3
shows: [gru-structure, gate-count]
given:
  w: {one_of: [-1, -0.5, 0.5, 1], shape: [3]}
  u: {one_of: [-1, 0.5, 1, 2], shape: [3]}
  h0: {one_of: [-0.8, -0.5, 0.5, 0.6]}
  x: {one_of: [-1, 1, 2]}
require:
  - abs(w * x + u * h0) <= 2.2
text:
  en: |
    A GRU with one unit and no biases computes
    $$r = \sigma(w_r x_t + u_r h_{t-1}), \qquad z = \sigma(w_z x_t + u_z h_{t-1})$$
    $$\tilde{h} = \tanh(w_h x_t + u_h r h_{t-1}), \qquad h_t = z h_{t-1} + (1 - z) \tilde{h}$$
    Take $(w_r, w_z, w_h) = <<w>>$, $(u_r, u_z, u_h) = <<u>>$, $h_{t-1} = <<h0>>$ and $x_t = <<x>>$.
  zh: |
    只有一个单元、不含偏置的 GRU 按下式计算：
    $$r = \sigma(w_r x_t + u_r h_{t-1}), \qquad z = \sigma(w_z x_t + u_z h_{t-1})$$
    $$\tilde{h} = \tanh(w_h x_t + u_h r h_{t-1}), \qquad h_t = z h_{t-1} + (1 - z) \tilde{h}$$
    设 $(w_r, w_z, w_h) = <<w>>$，$(u_r, u_z, u_h) = <<u>>$，$h_{t-1} = <<h0>>$，$x_t = <<x>>$。
steps:
  a: w[2] * x + u[2] * gates[0] * h0
parts:
  gates:
    kind: matrix
    places: 3
    ask:
      en: Find the gates $(r, z)$.
      zh: 求两个门的值 $(r, z)$。
    answer: sigmoid(w[:2] * x + u[:2] * h0)
    solution: |
      $r = \sigma(<<show.dot([w[0], u[0]], [x, h0])>>) = <<gates[0]>>$

      $z = \sigma(<<show.dot([w[1], u[1]], [x, h0])>>) = <<gates[1]>>$
  candidate:
    kind: number
    places: 3
    ask:
      en: Find the candidate $\tilde{h}$.
      zh: 求候选状态 $\tilde{h}$。
    answer: tanh(a)
    solution: $\tilde{h} = \tanh(<<w[2]>> \cdot <<x>> + <<u[2]>> \cdot <<gates[0]>> \cdot <<h0>>) = <<answer>>$
  h:
    kind: number
    places: 3
    ask: {en: Find $h_t$., zh: 求 $h_t$。}
    answer: recurrent.gru_blend(gates[1], h0, candidate)
    solution: $h_t = <<gates[1]>> \cdot <<h0>> + (1 - <<gates[1]>>) \cdot <<candidate>> = <<answer>>$
mistakes:
  gru-update-swapped:
    h: (1 - gates[1]) * h0 + gates[1] * candidate
  gru-reset-skipped:
    a: w[2] * x + u[2] * h0
  candidate-sigmoid:
    candidate: sigmoid(a)
