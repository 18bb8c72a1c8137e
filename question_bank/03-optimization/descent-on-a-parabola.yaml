topic: 3.gradient-descent
difficulty: 2
symbols: {k: positive, r: positive, x_0: real}
text:
  en: Gradient descent with learning rate $r > 0$ is applied to $f(x) = k x^2$, where $k > 0$. It starts at $x_0 \ne 0$.
  zh: 以学习率 $r > 0$ 对 $f(x) = k x^2$（$k > 0$）做梯度下降，起点为 $x_0 \ne 0$。
steps:
  slope:
    value: 2 * k
    solution: $f'(x) = 2kx$
parts:
  x1:
    kind: expression
    ask:
      en: Find $x_1$, the point after one step.
      zh: 求一步之后的 $x_1$。
    answer: x_0 * (1 - r * slope)
    solution: $x_1 = x_0 - r \cdot 2k x_0 = <<answer>>$
  x3:
    kind: expression
    ask:
      en: Find $x_3$, the point after three steps.
      zh: 求三步之后的 $x_3$。
    answer: x_0 * (x1 / x_0)**3
    solution:
      en: Each step multiplies $x$ by the same factor, so $x_3 = <<answer>>$.
      zh: 每一步都把 $x$ 乘以同一个因子，故 $x_3 = <<answer>>$。
  limit:
    kind: expression
    using: [k, x_0]
    ask:
      en: The steps converge to the minimum exactly when $r < R$. Find $R$.
      zh: 当且仅当 $r < R$ 时迭代收敛到极小值点，求 $R$。
    answer: 2 / slope
    solution:
      en: Convergence needs $|1 - 2kr| < 1$, so $R = <<answer>>$.
      zh: 收敛要求 $|1 - 2kr| < 1$，故 $R = <<answer>>$。
mistakes:
  square-derivative-halved:
    slope: k
  stepped-uphill:
    x1: x_0 * (1 + r * slope)
  stale-gradient:
    x3: x_0 + 3 * (x1 - x_0)
