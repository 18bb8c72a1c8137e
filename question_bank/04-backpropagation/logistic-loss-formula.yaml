topic: 4.comp-graph
difficulty: 3
symbols: {p: probability, y: probability, x: real, w: real}
text:
  en: |
    A graph computes $z = wx + b$, the sigmoid $p = \sigma(z)$, and $L = -y \ln p - (1 - y) \ln(1 - p)$. Write the
    gradients with $p$, and without $\sigma$ or exponentials.
  zh: |
    某计算图依次计算 $z = wx + b$，sigmoid 输出 $p = \sigma(z)$，以及 $L = -y \ln p - (1 - y) \ln(1 - p)$。
    请用 $p$ 表示各梯度，结果中不要出现 $\sigma$ 或指数函数。
parts:
  dp:
    kind: expression
    using: [p, y]
    ask: {en: Find $\partial L / \partial p$., zh: 求 $\partial L / \partial p$。}
    answer: (1 - y) / (1 - p) - y / p
    solution: $\frac{\partial L}{\partial p} = <<answer>>$
  dz:
    kind: expression
    using: [p, y]
    ask: {en: Find $\partial L / \partial z$., zh: 求 $\partial L / \partial z$。}
    answer: factor(dp * p * (1 - p))
    solution: $\frac{\partial L}{\partial z} = \frac{\partial L}{\partial p} \cdot p (1 - p) = (1 - y) p - y (1 - p) = <<answer>>$
  dw:
    kind: expression
    points: 1
    ask: {en: Find $\partial L / \partial w$., zh: 求 $\partial L / \partial w$。}
    answer: dz * x
    solution: $\frac{\partial L}{\partial w} = \frac{\partial L}{\partial z} \cdot x = <<answer>>$
mistakes:
  inner-derivative-forgotten:
    dp: -(1 - y) / (1 - p) - y / p
  upstream-factor-forgotten:
    dz: p * (1 - p)
    dw: x
  multiplier-own-input:
    dw: dz * w
