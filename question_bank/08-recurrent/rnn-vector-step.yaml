topic: 8.rnn-step
shows: rnn-structure
given:
  Whh: {one_of: [-1, -0.5, 0, 0.5, 1], shape: [2, 2]}
  Wxh: {between: [-0.4, 0.4], step: 0.1, shape: [2, 2]}
  Why: {between: [-2, 2], except: [0], shape: [1, 2]}
  h0: {one_of: [-0.6, -0.2, 0.4, 0.8], shape: [2], distinct: true}
  x: {one_of: [-1, 1, 2], shape: [2]}
require:
  - abs(z) <= 1.6
  - abs(z) >= 0.2
text:
  en: |
    An RNN without biases computes $z_t = W_{hh} h_{t-1} + W_{xh} x_t$, $h_t = \tanh(z_t)$ and $y_t = W_{hy} h_t$,
    on column vectors.
    $$W_{hh} = <<Whh>>, \quad W_{xh} = <<Wxh>>, \quad W_{hy} = <<Why>>$$
    $$h_0 = <<show.column(h0)>>, \quad x_1 = <<show.column(x)>>$$
  zh: |
    不含偏置的 RNN 按 $z_t = W_{hh} h_{t-1} + W_{xh} x_t$、$h_t = \tanh(z_t)$、$y_t = W_{hy} h_t$ 计算，
    向量均为列向量。
    $$W_{hh} = <<Whh>>, \quad W_{xh} = <<Wxh>>, \quad W_{hy} = <<Why>>$$
    $$h_0 = <<show.column(h0)>>, \quad x_1 = <<show.column(x)>>$$
parts:
  z:
    kind: matrix
    ask: {en: Find $z_1$., zh: 求 $z_1$。}
    answer: Whh @ h0 + Wxh @ x
    solution: $z_1 = W_{hh} h_0 + W_{xh} x_1 = <<show.column(Whh @ h0)>> + <<show.column(Wxh @ x)>> = <<answer>>$
  h:
    kind: matrix
    places: 3
    points: 1
    ask: {en: Find $h_1$., zh: 求 $h_1$。}
    answer: tanh(z)
    solution: $h_1 = (\tanh(<<z[0]>>), \tanh(<<z[1]>>)) = <<answer>>$
  y:
    kind: number
    places: 2
    points: 1
    ask: {en: Find $y_1$., zh: 求 $y_1$。}
    answer: dot(Why[0], h)
    solution: $y_1 = <<show.dot(Why[0], h)>> = <<answer>>$
mistakes:
  state-tanh-omitted:
    h: z
  rnn-weights-swapped:
    z: Wxh @ h0 + Whh @ x
  rnn-matrix-transposed:
    z: Whh.T @ h0 + Wxh.T @ x
