topic: 8.bptt
difficulty: 3
shows: rnn-structure
given:
  w: {one_of: [-0.8, -0.5, 0.5, 0.6, 0.8]}
  u: {one_of: [0.4, 0.5, 1.2]}
  h0: {one_of: [-1, -0.5, 0.5]}
  x: {for: t in 1..2, one_of: [-1, -0.5, 0.5, 1]}
require:
  - abs(h[2]) >= 0.2
text:
  en: |
    A scalar RNN computes $h_t = \tanh(w h_{t-1} + u x_t)$, with $w = <<w>>$, $u = <<u>>$ and $h_0 = <<h0>>$.
    Its inputs are $x_1 = <<x[1]>>$ and $x_2 = <<x[2]>>$. Only the last step has a loss, $L = h_2$.
  zh: |
    标量 RNN 按 $h_t = \tanh(w h_{t-1} + u x_t)$ 计算，其中 $w = <<w>>$，$u = <<u>>$，$h_0 = <<h0>>$，
    输入为 $x_1 = <<x[1]>>$，$x_2 = <<x[2]>>$。只有最后一步有损失：$L = h_2$。
steps:
  h:
    for: t in 1..2
    start: h0
    value: tanh(w * h[t - 1] + u * x[t])
    solution: $h_<<t>> = \tanh(<<w>> \cdot <<h[t - 1]>> + <<u>> \cdot <<x[t]>>) = <<h[t]>>$
  slope:
    for: t in 1..2
    value: 1 - h[t]**2
    solution: $1 - h_<<t>>^2 = 1 - <<h[t]>>^2 = <<slope[t]>>$
  direct: slope[2] * h[1]
  through_h1: dh1 * slope[1] * h0
parts:
  state:
    for: t in 1..2
    kind: number
    places: 3
    points: 1
    ask: {en: Find $h_<<t>>$., zh: 求 $h_<<t>>$。}
    answer: h[t]
  dh1:
    kind: number
    places: 3
    ask:
      en: Find $\partial L / \partial h_1$.
      zh: 求 $\partial L / \partial h_1$。
    answer: slope[2] * w
    solution: $\frac{\partial L}{\partial h_1} = (1 - h_2^2)\, w = <<slope[2]>> \cdot <<w>> = <<answer>>$
  dw:
    kind: number
    places: 3
    points: 3
    ask:
      en: Find the total gradient $\partial L / \partial w$, with no truncation.
      zh: 求总梯度 $\partial L / \partial w$（不截断）。
    answer: direct + through_h1
    solution: |
      $\frac{\partial L}{\partial w} = (1 - h_2^2)\, h_1 + \frac{\partial L}{\partial h_1} (1 - h_1^2)\, h_0
      = <<slope[2]>> \cdot <<h[1]>> + <<dh1>> \cdot <<slope[1]>> \cdot <<h0>> = <<answer>>$
mistakes:
  last-use-only:
    dw: direct
  first-use-only:
    dw: through_h1
  tanh-derivative-omitted:
    slope: 1
  recurrent-weight-omitted:
    dh1: slope[2]
