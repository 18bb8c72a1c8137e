topic: 4.comp-graph
difficulty: 3
given:
  w: {between: [-3, 3], except: [0], shape: [2]}
  x: {between: [-3, 3], except: [0], shape: [2]}
  total: {between: [-1.5, 1.5], step: 0.5, except: [0]}
  b: total - w @ x
require:
  - abs(b) <= 6
text:
  en: |
    A neuron is split into the operations $z = w_0 x_0 + w_1 x_1 + b$, $u = e^{-z}$, $v = u + 1$ and $f = 1 / v$.
    Take $(w_0, w_1) = <<w>>$, $(x_0, x_1) = <<x>>$ and $b = <<b>>$.
  zh: |
    把一个神经元拆成以下运算：$z = w_0 x_0 + w_1 x_1 + b$，$u = e^{-z}$，$v = u + 1$，$f = 1 / v$。
    设 $(w_0, w_1) = <<w>>$，$(x_0, x_1) = <<x>>$，$b = <<b>>$。
steps:
  z:
    value: w @ x + b
    solution: $z = <<show.dot(w, x)>> + <<b>> = <<z>>$
  u:
    value: exp(-z)
    solution: $u = e^{<<-z>>} = <<u>>$
parts:
  f:
    kind: number
    places: 3
    ask: {en: Find $f$., zh: 求 $f$。}
    answer: 1 / (u + 1)
    solution: $f = 1 / (<<u>> + 1) = <<answer>>$
  du:
    kind: number
    places: 3
    ask: {en: Find $\partial f / \partial u$., zh: 求 $\partial f / \partial u$。}
    answer: -f**2
    solution:
      en: Adding 1 passes the gradient on, so $\partial f / \partial u = -1 / v^2 = -1 / <<u + 1>>^2 = <<answer>>$.
      zh: 加 1 不改变梯度，故 $\partial f / \partial u = -1 / v^2 = -1 / <<u + 1>>^2 = <<answer>>$。
  dz:
    kind: number
    places: 3
    ask: {en: Find $\partial f / \partial z$., zh: 求 $\partial f / \partial z$。}
    answer: -u * du
    solution: $\frac{\partial f}{\partial z} = \frac{\partial f}{\partial u} \cdot (-e^{-z}) = <<du>> \cdot <<-u>> = <<answer>>$
  dw:
    kind: matrix
    places: 2
    ask:
      en: Find $(\partial f / \partial w_0, \partial f / \partial w_1)$.
      zh: 求 $(\partial f / \partial w_0, \partial f / \partial w_1)$。
    answer: dz * x
    solution: $\frac{\partial f}{\partial z} \cdot (x_0, x_1) = <<dz>> \cdot <<x>> = <<answer>>$
mistakes:
  reciprocal-minus-lost:
    du: f**2
  upstream-factor-forgotten:
    dz: -u
    dw: x
  multiplier-own-input:
    dw: dz * w
  inner-derivative-forgotten:
    dz: u * du
