topic: 4.comp-graph
difficulty: 2
symbols: {x: positive, y: positive}
text:
  en: For $x, y > 0$, a computational graph sets $p = xy$, $q = p + x$, $r = 1 / q$ and $f = r + \ln y$.
  zh: 设 $x, y > 0$，某计算图依次计算 $p = xy$，$q = p + x$，$r = 1 / q$，$f = r + \ln y$。
parts:
  dq:
    kind: expression
    ask: {en: Find $\partial f / \partial q$., zh: 求 $\partial f / \partial q$。}
    answer: -1 / (x * y + x)**2
    solution: $\frac{\partial f}{\partial q} = -\frac{1}{q^2} = <<answer>>$
  dx:
    kind: expression
    ask: {en: Find $\partial f / \partial x$., zh: 求 $\partial f / \partial x$。}
    answer: dq * (y + 1)
    solution:
      en: |
        $x$ reaches $q$ through $p$ and directly, so
        $\frac{\partial f}{\partial x} = \frac{\partial f}{\partial q} (y + 1) = <<answer>>$.
      zh: |
        $x$ 既经过 $p$ 又直接流向 $q$，
        故 $\frac{\partial f}{\partial x} = \frac{\partial f}{\partial q} (y + 1) = <<answer>>$。
  dy:
    kind: expression
    ask: {en: Find $\partial f / \partial y$., zh: 求 $\partial f / \partial y$。}
    answer: dq * x + 1 / y
    solution: $\frac{\partial f}{\partial y} = \frac{\partial f}{\partial q} \cdot x + \frac{1}{y} = <<answer>>$
mistakes:
  reciprocal-minus-lost:
    dq: -dq
  fork-branch-missed:
    dx: dq * y
    dy: dq * x
  upstream-factor-forgotten:
    dx: y + 1
    dy: x + 1 / y
