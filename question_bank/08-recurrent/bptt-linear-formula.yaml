topic: 8.bptt
difficulty: 2
symbols: {w: real, h_0: real, x_1: real, x_2: real, x_3: real}
text:
  en: A linear scalar RNN computes $h_t = w h_{t-1} + x_t$ for $t = 1, 2, 3$, starting from $h_0$. The loss is $L = h_3$.
  zh: 线性标量 RNN 从 $h_0$ 出发，按 $h_t = w h_{t-1} + x_t$（$t = 1, 2, 3$）计算，损失为 $L = h_3$。
steps:
  h:
    for: t, x in [x_1, x_2, x_3]
    start: h_0
    value: expand(w * h[t - 1] + x)
    solution: $h_<<t>> = <<h[t]>>$
parts:
  dh0:
    kind: expression
    ask:
      en: Find $\partial L / \partial h_0$.
      zh: 求 $\partial L / \partial h_0$。
    answer: diff(h[3], h_0)
    solution: $\frac{\partial L}{\partial h_0} = <<answer>>$
  dw:
    kind: expression
    points: 3
    ask:
      en: Find the total gradient $\partial L / \partial w$.
      zh: 求总梯度 $\partial L / \partial w$。
    answer: diff(h[3], w)
    solution:
      en: Each use of $w$ gives a term, so $\frac{\partial L}{\partial w} = h_2 + w h_1 + w^2 h_0 = <<answer>>$.
      zh: $w$ 每使用一次就贡献一项，故 $\frac{\partial L}{\partial w} = h_2 + w h_1 + w^2 h_0 = <<answer>>$。
mistakes:
  last-use-only:
    dw: h[2]
  first-use-only:
    dw: w**2 * h_0
