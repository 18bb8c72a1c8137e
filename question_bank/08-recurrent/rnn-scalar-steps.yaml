topic: 8.rnn-step
difficulty: 1
shows: rnn-structure
given:
  w: {one_of: [-0.8, -0.5, 0.5, 0.8]}
  u: {one_of: [0.3, 0.4, 0.6]}
  b: {one_of: [-0.2, -0.1, 0.1, 0.2]}
  v: {one_of: [-2, 2, 3]}
  h0: {one_of: [-0.5, 0.5, 1]}
  x: {for: t in 1..2, between: [-2, 2], except: [0]}
require:
  - h0 != x[1]
  - abs(h[1]) >= 0.25
  - abs(h[2]) >= 0.25
text:
  en: |
    A scalar RNN computes $h_t = \tanh(w h_{t-1} + u x_t + b)$ and $y_t = v h_t$, with $w = <<w>>$, $u = <<u>>$,
    $b = <<b>>$ and $v = <<v>>$. It starts from $h_0 = <<h0>>$ and reads $x_1 = <<x[1]>>$, $x_2 = <<x[2]>>$.
  zh: |
    标量 RNN 按 $h_t = \tanh(w h_{t-1} + u x_t + b)$、$y_t = v h_t$ 计算，其中 $w = <<w>>$，$u = <<u>>$，
    $b = <<b>>$，$v = <<v>>$。初始状态 $h_0 = <<h0>>$，输入为 $x_1 = <<x[1]>>$，$x_2 = <<x[2]>>$。
steps:
  h:
    for: t in 1..2
    start: h0
    value: recurrent.rnn_step(x[t], h[t - 1], u, w, b)
    solution: $h_<<t>> = \tanh(<<w>> \cdot <<h[t - 1]>> + <<u>> \cdot <<x[t]>> + <<b>>) = <<h[t]>>$
parts:
  state:
    for: t in 1..2
    kind: number
    places: 3
    ask: {en: Find $h_<<t>>$., zh: 求 $h_<<t>>$。}
    answer: h[t]
  y:
    kind: number
    places: 2
    points: 1
    ask: {en: Find the output $y_2$., zh: 求输出 $y_2$。}
    answer: v * h[2]
    solution: $y_2 = v h_2 = <<v>> \cdot <<h[2]>> = <<answer>>$
mistakes:
  state-tanh-omitted:
    h: w * h[t - 1] + u * x[t] + b
  initial-state-reused:
    h: tanh(w * h0 + u * x[t] + b)
  rnn-weights-swapped:
    w: right(u)
    u: right(w)
  rnn-bias-dropped:
    b: 0
