topic: 3.regularization
difficulty: 2
symbols: {w: real, x: real, y: real, c: positive}
text:
  en: A model with one weight has the loss $L = (wx - y)^2 + c w^2$, where $c > 0$ is the regularization strength.
  zh: 只含一个权重的模型，其损失为 $L = (wx - y)^2 + c w^2$，其中 $c > 0$ 是正则化强度。
parts:
  gradient:
    kind: expression
    ask: {en: Find $\partial L / \partial w$., zh: 求 $\partial L / \partial w$。}
    answer: diff((w * x - y)**2 + c * w**2, w)
    solution: $\frac{\partial L}{\partial w} = 2 (wx - y) \cdot x + 2cw = <<answer>>$
  best:
    kind: expression
    using: [x, y, c]
    ask: {en: Find the $w$ that minimizes $L$., zh: 求使 $L$ 最小的 $w$。}
    answer: factor(-substitute(gradient, w, 0) / diff(gradient, w))
    solution:
      en: The gradient is 0 where $(x^2 + c) w = xy$, so $w = <<answer>>$. A larger $c$ pulls it towards 0.
      zh: 令梯度为 0，得 $(x^2 + c) w = xy$，故 $w = <<answer>>$。$c$ 越大，它越接近 0。
mistakes:
  l2-penalty-halved:
    gradient: 2 * x * (w * x - y) + c * w
  penalty-strength-omitted:
    gradient: 2 * x * (w * x - y) + 2 * w
