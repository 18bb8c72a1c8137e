topic: 8.bptt
difficulty: 3
shows: rnn-structure
given:
  w: {one_of: [-0.5, 0.5, 2, -2]}
  u: {one_of: [-1, 2]}
  h0: {one_of: [-2, -1, 1, 2]}
  x: {for: t in 1..2, between: [-2, 3], except: [0]}
  y: {for: t in 1..2, between: [-2, 3]}
require:
  - h[1] != 0
  - w * x[1] + x[2] != 0
  - abs(h[2]) <= 8
text:
  en: |
    A linear scalar RNN computes $h_t = w h_{t-1} + u x_t$, with $w = <<w>>$, $u = <<u>>$ and $h_0 = <<h0>>$. The
    inputs are $x_1 = <<x[1]>>$, $x_2 = <<x[2]>>$ and the targets $y_1 = <<y[1]>>$, $y_2 = <<y[2]>>$. The loss is
    summed over both steps, $L = \frac{1}{2}(h_1 - y_1)^2 + \frac{1}{2}(h_2 - y_2)^2$. Backpropagate without
    truncation.
  zh: |
    线性标量 RNN 按 $h_t = w h_{t-1} + u x_t$ 计算，其中 $w = <<w>>$，$u = <<u>>$，$h_0 = <<h0>>$。
    输入为 $x_1 = <<x[1]>>$，$x_2 = <<x[2]>>$，目标值为 $y_1 = <<y[1]>>$，$y_2 = <<y[2]>>$。
    损失为两步之和：$L = \frac{1}{2}(h_1 - y_1)^2 + \frac{1}{2}(h_2 - y_2)^2$。反向传播不截断。
steps:
  h:
    for: t in 1..2
    start: h0
    value: w * h[t - 1] + u * x[t]
    solution: $h_<<t>> = <<w>> \cdot <<h[t - 1]>> + <<u>> \cdot <<x[t]>> = <<h[t]>>$
parts:
  dh2:
    kind: number
    ask: {en: Find $\partial L / \partial h_2$., zh: 求 $\partial L / \partial h_2$。}
    answer: h[2] - y[2]
    solution: $\delta_2 = \frac{\partial L}{\partial h_2} = h_2 - y_2 = <<h[2]>> - <<y[2]>> = <<answer>>$
  dh1:
    kind: number
    ask:
      en: Find the total gradient $\partial L / \partial h_1$.
      zh: 求总梯度 $\partial L / \partial h_1$。
    answer: h[1] - y[1] + w * dh2
    solution: $\delta_1 = \frac{\partial L}{\partial h_1} = (h_1 - y_1) + w \delta_2 = <<h[1] - y[1]>> + <<w>> \cdot <<dh2>> = <<answer>>$
  dw:
    kind: number
    ask: {en: Find $\partial L / \partial w$., zh: 求 $\partial L / \partial w$。}
    answer: dh1 * h0 + dh2 * h[1]
    solution: $\frac{\partial L}{\partial w} = \delta_1 h_0 + \delta_2 h_1 = <<show.dot([dh1, dh2], [h0, h[1]])>> = <<answer>>$
  du:
    kind: number
    ask: {en: Find $\partial L / \partial u$., zh: 求 $\partial L / \partial u$。}
    answer: dh1 * x[1] + dh2 * x[2]
    solution: $\frac{\partial L}{\partial u} = \delta_1 x_1 + \delta_2 x_2 = <<show.dot([dh1, dh2], [x[1], x[2]])>> = <<answer>>$
mistakes:
  earlier-losses-ignored:
    dh1: w * dh2
  later-gradient-ignored:
    dh1: h[1] - y[1]
  last-use-only:
    dw: dh2 * h[1]
    du: dh2 * x[2]
  current-state-for-previous:
    dw: dh1 * h[1] + dh2 * h[2]
