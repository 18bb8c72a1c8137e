topic: 3.gradient-descent
difficulty: 1
given:
  a: {between: [1, 4]}
  b: {between: [2, 4], except: [a]}
  c: {between: [1, 2]}
  start: {between: [-3, 4], except: [0], shape: [2]}
  lr: 0.1
text:
  en: |
    Gradient descent with learning rate <<lr>> is applied to $f(x, y) = <<a + 1>> x^2 + <<b>> y^2 + <<2 * c>> xy$,
    starting from $(x, y) = <<start>>$.
  zh: 以学习率 <<lr>> 对 $f(x, y) = <<a + 1>> x^2 + <<b>> y^2 + <<2 * c>> xy$ 做梯度下降，起点为 $(x, y) = <<start>>$。
require:
  - (a + 1) * b > c**2
steps:
  H: array([[2 * a + 2, 2 * c], [2 * c, 2 * b]])
  g2:
    value: H @ first
    solution:
      en: At the new point, $\nabla f = <<g2>>$.
      zh: 在新的点处，$\nabla f = <<g2>>$。
parts:
  g1:
    kind: matrix
    ask:
      en: Find $(\partial f / \partial x, \partial f / \partial y)$ at the start.
      zh: 求起点处的 $(\partial f / \partial x, \partial f / \partial y)$。
    answer: H @ start
    solution: $\nabla f = (<<H[0, 0]>> x + <<H[0, 1]>> y,\ <<H[1, 0]>> x + <<H[1, 1]>> y) = <<answer>>$
  first:
    kind: matrix
    updates: start
    ask:
      en: Find $(x, y)$ after one step.
      zh: 求一步之后的 $(x, y)$。
    answer: optim.sgd(start, g1, lr)
    solution: $<<start>> - <<lr>> \cdot <<g1>> = <<answer>>$
  second:
    kind: matrix
    updates: first
    ask:
      en: Find $(x, y)$ after two steps.
      zh: 求两步之后的 $(x, y)$。
    answer: optim.sgd(first, g2, lr)
    solution: $<<first>> - <<lr>> \cdot <<g2>> = <<answer>>$
mistakes:
  stepped-uphill:
    lr: -lr
  stale-gradient:
    g2: g1
  square-derivative-halved:
    H: array([[a + 1, 2 * c], [2 * c, b]])
