topic: 4.relu-family
difficulty: 2
shows: [4.relu-family, relu-formulas]
given:
  x: {sample: 'sample.nonzero(4)'}
  up: {sample: 'sample.nonzero(4)'}
  alpha: {one_of: [0.1, 0.2, 0.25]}
text:
  en: |
    A PReLU layer computes $y_i = \max(\alpha x_i, x_i)$, with one learned slope $\alpha = <<alpha>>$ shared by all
    entries. Its input is $x = <<x>>$, and $\partial L / \partial y = <<up>>$.
  zh: |
    PReLU 层计算 $y_i = \max(\alpha x_i, x_i)$，所有元素共用一个可学习的斜率 $\alpha = <<alpha>>$。
    输入为 $x = <<x>>$，且 $\partial L / \partial y = <<up>>$。
steps:
  local: activation.leaky_relu_grad(x, alpha)
parts:
  dx:
    kind: matrix
    ask: {en: Find $\partial L / \partial x$., zh: 求 $\partial L / \partial x$。}
    answer: up * local
    solution: $\frac{\partial L}{\partial x} = <<up>> \odot <<local>> = <<answer>>$
  dalpha:
    kind: number
    ask:
      en: Find $\partial L / \partial \alpha$.
      zh: 求 $\partial L / \partial \alpha$。
    answer: dot(up, minimum(x, 0))
    solution:
      en: |
        $\partial y_i / \partial \alpha$ is $x_i$ for a negative input and 0 otherwise, so the sum is
        $<<show.dot(up, minimum(x, 0))>> = <<answer>>$.
      zh: |
        输入为负时 $\partial y_i / \partial \alpha = x_i$，否则为 0，
        求和得 $<<show.dot(up, minimum(x, 0))>> = <<answer>>$。
mistakes:
  relu-mask-from-gradient:
    local: activation.leaky_relu_grad(up, alpha)
  upstream-factor-forgotten:
    dx: local
    dalpha: sum(minimum(x, 0))
  prelu-positive-inputs-counted:
    dalpha: dot(up, x)
