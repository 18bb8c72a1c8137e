topic: 8.bptt
difficulty: 3
shows: rnn-structure
tests: rnn-jacobian
symbols: {w: real, h_0: real, h_1: real, h_2: real}
text:
  en: |
    A scalar RNN computes $h_t = \tanh(w h_{t-1} + u x_t)$ for $t = 1, 2$, and its loss is $L = h_2$. Write each
    answer with $w$ and the states $h_0$, $h_1$, $h_2$ alone, without tanh.
  zh: |
    标量 RNN 按 $h_t = \tanh(w h_{t-1} + u x_t)$（$t = 1, 2$）计算，损失为 $L = h_2$。
    各结果只用 $w$ 和状态 $h_0$、$h_1$、$h_2$ 表示，不得含 tanh。
steps:
  slope:
    for: t, h in [h_1, h_2]
    value: 1 - h**2
parts:
  dh1:
    kind: expression
    ask: {en: Find $\partial L / \partial h_1$., zh: 求 $\partial L / \partial h_1$。}
    answer: w * slope[2]
    solution:
      en: Since $\tanh' z = 1 - \tanh^2 z$, $\frac{\partial L}{\partial h_1} = <<answer>>$.
      zh: 由 $\tanh' z = 1 - \tanh^2 z$，得 $\frac{\partial L}{\partial h_1} = <<answer>>$。
  dh0:
    kind: expression
    ask: {en: Find $\partial L / \partial h_0$., zh: 求 $\partial L / \partial h_0$。}
    answer: dh1 * w * slope[1]
    solution: $\frac{\partial L}{\partial h_0} = \frac{\partial L}{\partial h_1} (1 - h_1^2)\, w = <<answer>>$
  dw:
    kind: expression
    points: 3
    ask:
      en: Find the total gradient $\partial L / \partial w$, with no truncation.
      zh: 求总梯度 $\partial L / \partial w$（不截断）。
    answer: slope[2] * h_1 + dh1 * slope[1] * h_0
    solution:
      en: Each use of $w$ gives a term, so $\frac{\partial L}{\partial w} = <<answer>>$.
      zh: $w$ 每使用一次就贡献一项，故 $\frac{\partial L}{\partial w} = <<answer>>$。
mistakes:
  tanh-derivative-omitted:
    slope: 1
  sigmoid-slope-for-tanh:
    slope: h * (1 - h)
  last-use-only:
    dw: slope[2] * h_1
  first-use-only:
    dw: dh1 * slope[1] * h_0
