topic: 4.sigmoid-tanh
difficulty: 2
symbols: {w: real, x: real, s: probability, t: probability}
text:
  en: |
    Let $s = \sigma(wx)$, where $\sigma$ is the sigmoid, and let $t = \tanh(ws)$. Write the derivatives with $w$, $x$,
    $s$ and $t$, and without $\sigma$, $\tanh$ or exponentials.
  zh: |
    设 $s = \sigma(wx)$，其中 $\sigma$ 为 sigmoid 函数，又设 $t = \tanh(ws)$。请用 $w$、$x$、$s$、$t$ 表示各导数，
    结果中不要出现 $\sigma$、$\tanh$ 或指数函数。
parts:
  ds:
    kind: expression
    using: [w, x, s]
    ask: {en: Find $\partial s / \partial x$., zh: 求 $\partial s / \partial x$。}
    answer: w * s * (1 - s)
    solution: $\frac{\partial s}{\partial x} = \sigma'(wx) \cdot w = <<answer>>$
  dt:
    kind: expression
    ask: {en: Find $\partial t / \partial x$., zh: 求 $\partial t / \partial x$。}
    answer: w * (1 - t**2) * ds
    solution: $\frac{\partial t}{\partial x} = (1 - t^2) \cdot w \cdot \frac{\partial s}{\partial x} = <<answer>>$
mistakes:
  inner-derivative-forgotten:
    ds: s * (1 - s)
    dt: (1 - t**2) * ds
  sigmoid-slope-from-input:
    ds: w * (w * x) * (1 - w * x)
  tanh-slope-unsquared:
    dt: w * (1 - t) * ds
