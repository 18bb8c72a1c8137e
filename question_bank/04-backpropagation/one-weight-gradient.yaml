topic: 4.matmul-backprop
difficulty: 2
given:
  X: {between: [-3, 4], shape: [3, 3]}
  G: {between: [-3, 3], except: [0], shape: [3, 2]}
  i: {between: [1, 3]}
  j: {between: [1, 2]}
text:
  en: |
    A layer computes $Y = XW$, and $G = \partial L / \partial Y$. Rows and columns count from 1.
    $$X = <<X>>, \qquad G = <<G>>$$
  zh: |
    某层计算 $Y = XW$，记 $G = \partial L / \partial Y$。行号和列号都从 1 开始。
    $$X = <<X>>, \qquad G = <<G>>$$
parts:
  entry:
    kind: integer
    as: choice
    ask:
      en: What is the gradient of $L$ with respect to the weight in row <<i>> and column <<j>> of $W$?
      zh: $L$ 对 $W$ 第 <<i>> 行第 <<j>> 列元素的梯度是多少？
    answer: dot(X[:, i - 1], G[:, j - 1])
    solution:
      en: |
        In $X^\top G$, column <<i>> of $X$ meets column <<j>> of $G$, so
        $<<show.dot(X[:, i - 1], G[:, j - 1])>> = <<answer>>$.
      zh: |
        在 $X^\top G$ 中，该元素是 $X$ 的第 <<i>> 列与 $G$ 的第 <<j>> 列的内积，
        即 $<<show.dot(X[:, i - 1], G[:, j - 1])>> = <<answer>>$。
mistakes:
  backward-transpose-missing:
    entry: dot(X[i - 1], G[:, j - 1])
  weight-gradient-one-sample:
    entry: X[0, i - 1] * G[0, j - 1]
