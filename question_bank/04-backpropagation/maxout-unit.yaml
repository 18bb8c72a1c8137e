topic: 4.other-activations
difficulty: 2
shows: maxout-form
given:
  x: {between: [-3, 3], except: [0], shape: [2]}
  W: {between: [-3, 3], except: [0], shape: [2, 2]}
  b: {between: [-3, 3], except: [0], shape: [2]}
  up: {between: [-4, 4], except: [-1, 0, 1]}
  D: {one_of: [20, 50, 100]}
  H: {one_of: [10, 30, 64]}
require:
  - distinct(z)
  - any(W[0] != W[1])
text:
  en: |
    A Maxout unit computes $y = \max(w_1 \cdot x + b_1,\ w_2 \cdot x + b_2)$, with $w_1 = <<W[0]>>$,
    $b_1 = <<b[0]>>$, $w_2 = <<W[1]>>$ and $b_2 = <<b[1]>>$. Its input is $x = <<x>>$.
  zh: |
    Maxout 神经元计算 $y = \max(w_1 \cdot x + b_1,\ w_2 \cdot x + b_2)$，其中 $w_1 = <<W[0]>>$，$b_1 = <<b[0]>>$，
    $w_2 = <<W[1]>>$，$b_2 = <<b[1]>>$。输入为 $x = <<x>>$。
steps:
  z: W @ x + b
parts:
  y:
    kind: integer
    ask: {en: Find $y$., zh: 求 $y$。}
    answer: max(z)
    solution: $y = \max(<<W[0] @ x>> + <<b[0]>>,\ <<W[1] @ x>> + <<b[1]>>) = <<answer>>$
  dx:
    kind: matrix
    ask:
      en: Given $\partial L / \partial y = <<up>>$, find $\partial L / \partial x$.
      zh: 已知 $\partial L / \partial y = <<up>>$，求 $\partial L / \partial x$。
    answer: up * W[argmax(z)]
    solution:
      en: Piece <<argmax(z) + 1>> wins, so $\partial L / \partial x = <<up>> \cdot <<W[argmax(z)]>> = <<answer>>$.
      zh: 第 <<argmax(z) + 1>> 个分支较大，故 $\partial L / \partial x = <<up>> \cdot <<W[argmax(z)]>> = <<answer>>$。
  count:
    kind: integer
    ask:
      en: How many parameters, biases included, does a layer of <<H>> two-piece Maxout units on <<D>> inputs have?
      zh: 某层含 <<H>> 个两分支的 Maxout 神经元，输入为 <<D>> 维，该层共有多少个参数（含偏置）？
    answer: 2 * H * (D + 1)
    solution: $2 \cdot <<H>> \cdot (<<D>> + 1) = <<answer>>$
mistakes:
  max-gradient-to-both:
    dx: up * (W[0] + W[1])
  upstream-factor-forgotten:
    up: 1
  maxout-one-piece:
    count: H * (D + 1)
  biases-omitted:
    count: 2 * H * D
