topic: 6.resnet
shows: [6.resnet, residual-structure]
symbols: {x: real, a: real, b: real}
text:
  en: |
    Two scalar residual blocks run in a row. Each adds its branch's output to its own input, with no activation
    after the sum. The first takes $x$ to $h$, with the branch $F_1(x) = a x^2$. The second takes $h$ to $y$, with
    the branch $F_2(h) = b h$.
  zh: |
    两个标量残差块串联，每个块把残差分支的输出与自身的输入相加，相加后不再激活。第一个块把 $x$ 变为 $h$，
    残差分支为 $F_1(x) = a x^2$；第二个块把 $h$ 变为 $y$，残差分支为 $F_2(h) = b h$。
parts:
  dh:
    kind: expression
    using: [x, a]
    ask:
      en: Find $\partial h / \partial x$.
      zh: 求 $\partial h / \partial x$。
    answer: diff(x + a * x**2, x)
    solution:
      en: $h = x + a x^2$, so $\partial h / \partial x = <<answer>>$.
      zh: $h = x + a x^2$，故 $\partial h / \partial x = <<answer>>$。
  dy:
    kind: expression
    ask:
      en: Find $\partial y / \partial x$.
      zh: 求 $\partial y / \partial x$。
    answer: (1 + b) * dh
    solution:
      en: $y = (1 + b) h$, so $\partial y / \partial x = <<answer>>$. It stays near 1 when $ax$ and $b$ are near 0.
      zh: $y = (1 + b) h$，故 $\partial y / \partial x = <<answer>>$。$ax$、$b$ 接近 0 时，它仍接近 1。
  da:
    kind: expression
    ask:
      en: Find $\partial y / \partial a$.
      zh: 求 $\partial y / \partial a$。
    answer: diff((1 + b) * (x + a * x**2), a)
    solution: $\frac{\partial y}{\partial h} \cdot \frac{\partial h}{\partial a} = <<answer>>$
mistakes:
  residual-skip-omitted:
    dh: 2 * a * x
    dy: b * dh
    da: b * x**2
  residual-factors-added:
    dy: 1 + b + dh
