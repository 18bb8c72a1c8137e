topic: 4.jacobian
difficulty: 1
tests: [4.jacobian, relu-backward]
given:
  x: {sample: 'sample.nonzero(4, -5, 5)'}
  up: {sample: 'sample.nonzero(4, -6, 6)'}
require:
  - sum(diagonal) == 2
text:
  en: |
    A layer computes $y = \operatorname{ReLU}(x)$ at $x = <<x>>$. The upstream gradient is
    $\partial L / \partial y = <<up>>$.
  zh: 某层在 $x = <<x>>$ 处计算 $y = \operatorname{ReLU}(x)$，上游梯度为 $\partial L / \partial y = <<up>>$。
parts:
  diagonal:
    kind: matrix
    ask:
      en: Give the diagonal of the Jacobian $\partial y / \partial x$, as a vector.
      zh: 以向量形式写出雅可比矩阵 $\partial y / \partial x$ 的对角线。
    answer: activation.relu_grad(x)
    solution:
      en: An entry is 1 where $x_i > 0$ and 0 elsewhere, which gives $<<answer>>$.
      zh: $x_i > 0$ 处为 1，其余为 0，得 $<<answer>>$。
  dx:
    kind: matrix
    ask: {en: Find $\partial L / \partial x$., zh: 求 $\partial L / \partial x$。}
    answer: diagonal * up
    solution: $<<diagonal>> \odot <<up>> = <<answer>>$
mistakes:
  relu-mask-from-gradient:
    diagonal: activation.relu_grad(up)
  dead-unit-passes-gradient:
    diagonal: ones(4)
