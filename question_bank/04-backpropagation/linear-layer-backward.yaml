topic: 4.matmul-backprop
difficulty: 2
given:
  X: {between: [-2, 3], shape: [2, 2]}
  W: {between: [-2, 3], shape: [2, 2]}
  G: {between: [-2, 3], except: [0], shape: [2, 2]}
require:
  - X[0, 1] != X[1, 0]
  - W[0, 1] != W[1, 0]
text:
  en: |
    A layer computes $Y = XW + b$. Each row of $X$ is a sample, and the row vector $b$ is added to each row. The
    upstream gradient is $G = \partial L / \partial Y$. Give each gradient in the shape of its variable.
    $$X = <<X>>, \qquad W = <<W>>, \qquad G = <<G>>$$
  zh: |
    某层计算 $Y = XW + b$，$X$ 的每一行是一个样本，行向量 $b$ 加到每一行上。上游梯度为 $G = \partial L / \partial Y$。
    各梯度的形状与对应的变量相同。
    $$X = <<X>>, \qquad W = <<W>>, \qquad G = <<G>>$$
steps:
  back: backprop.matmul(X, W, G)
parts:
  dX:
    kind: matrix
    ask: {en: Find $\partial L / \partial X$., zh: 求 $\partial L / \partial X$。}
    answer: back.dx
    solution: $G W^\top = <<G>> <<W.T>> = <<answer>>$
  dW:
    kind: matrix
    ask: {en: Find $\partial L / \partial W$., zh: 求 $\partial L / \partial W$。}
    answer: back.dW
    solution: $X^\top G = <<X.T>> <<G>> = <<answer>>$
  db:
    kind: matrix
    points: 1
    ask: {en: Find $\partial L / \partial b$., zh: 求 $\partial L / \partial b$。}
    answer: back.db
    solution:
      en: Add the rows of $G$, so $<<G[0]>> + <<G[1]>> = <<answer>>$.
      zh: 把 $G$ 的各行相加，得 $<<G[0]>> + <<G[1]>> = <<answer>>$。
mistakes:
  backward-transpose-missing:
    dX: G @ W
    dW: X @ G
  layer-order-reversed:
    dX: W.T @ G
    dW: G @ X.T
  bias-gradient-wrong-axis:
    db: sum(G, axis=1)
