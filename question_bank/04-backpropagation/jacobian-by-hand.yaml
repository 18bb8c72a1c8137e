topic: 4.jacobian
difficulty: 2
shows: jacobian-definition
given:
  x: {between: [-3, 4], except: [0], shape: [2], distinct: true}
  a: {between: [2, 5]}
  b: {between: [2, 6]}
  up: {between: [-3, 3], except: [0], shape: [2]}
text:
  en: |
    A layer maps $(x_1, x_2)$ to $y_1 = <<a>> x_1 x_2$ and $y_2 = x_1^2 + <<b>> x_2$. Take $x = <<x>>$ and
    $\partial L / \partial y = <<up>>$.
  zh: |
    某层把 $(x_1, x_2)$ 映射为 $y_1 = <<a>> x_1 x_2$，$y_2 = x_1^2 + <<b>> x_2$。设 $x = <<x>>$，
    $\partial L / \partial y = <<up>>$。
parts:
  J:
    kind: matrix
    ask:
      en: Find the Jacobian $J$, with $J_{ij} = \partial y_i / \partial x_j$.
      zh: 求雅可比矩阵 $J$，其中 $J_{ij} = \partial y_i / \partial x_j$。
    answer: array([[a * x[1], a * x[0]], [2 * x[0], b]])
    solution: $J = \begin{bmatrix} <<a>> x_2 & <<a>> x_1 \\ 2 x_1 & <<b>> \end{bmatrix} = <<answer>>$
  dx:
    kind: matrix
    ask:
      en: Find $(\partial L / \partial x_1, \partial L / \partial x_2)$.
      zh: 求 $(\partial L / \partial x_1, \partial L / \partial x_2)$。
    answer: up @ J
    solution: $\frac{\partial L}{\partial y} J = (<<show.dot(up, J[:, 0])>>,\ <<show.dot(up, J[:, 1])>>) = <<answer>>$
mistakes:
  jacobian-transposed:
    J: J.T
  multiplier-own-input:
    J: array([[a * x[0], a * x[1]], [2 * x[0], b]])
