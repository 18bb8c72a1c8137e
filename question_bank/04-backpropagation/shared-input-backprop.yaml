topic: 4.comp-graph
difficulty: 2
given:
  x: {between: [-4, 5], except: [0]}
  y: {between: [-4, 5], except: [0, x]}
  z: {between: [-4, 5], except: [0, 1]}
require:
  - p != 0
  - p != 1
  - p != q
text:
  en: A computational graph sets $p = x + y$, $q = yz$ and $f = pq$. Take $x = <<x>>$, $y = <<y>>$ and $z = <<z>>$.
  zh: 某计算图依次计算 $p = x + y$，$q = yz$，$f = pq$。设 $x = <<x>>$，$y = <<y>>$，$z = <<z>>$。
steps:
  p:
    value: x + y
    solution: $p = <<x>> + <<y>> = <<p>>$
  q:
    value: y * z
    solution: $q = <<y>> \cdot <<z>> = <<q>>$
parts:
  inner:
    kind: matrix
    ask:
      en: Find $(\partial f / \partial p, \partial f / \partial q)$.
      zh: 求 $(\partial f / \partial p, \partial f / \partial q)$。
    answer: '[q, p]'
    solution:
      en: Each factor's gradient is the other factor, which gives $<<answer>>$.
      zh: 每个因子的梯度等于另一个因子，得 $<<answer>>$。
  dz:
    kind: integer
    ask: {en: Find $\partial f / \partial z$., zh: 求 $\partial f / \partial z$。}
    answer: inner[1] * y
    solution: $\frac{\partial f}{\partial q} \cdot y = <<inner[1]>> \cdot <<y>> = <<answer>>$
  dy:
    kind: integer
    ask: {en: Find $\partial f / \partial y$., zh: 求 $\partial f / \partial y$。}
    answer: inner[0] + inner[1] * z
    solution:
      en: |
        $y$ feeds both $p$ and $q$, so
        $\partial f / \partial y = <<inner[0]>> \cdot 1 + <<inner[1]>> \cdot <<z>> = <<answer>>$.
      zh: |
        $y$ 同时流向 $p$ 和 $q$，
        故 $\partial f / \partial y = <<inner[0]>> \cdot 1 + <<inner[1]>> \cdot <<z>> = <<answer>>$。
mistakes:
  multiplier-own-input:
    inner: '[p, q]'
    dz: inner[1] * z
    dy: inner[0] + inner[1] * y
  upstream-factor-forgotten:
    dz: y
    dy: 1 + z
  fork-branch-missed:
    dy: inner[0]
