topic: 4.matmul-backprop
difficulty: 2
symbols: {X: [3, 3], A: [3, 3], B: [3, 3], G: [3, 3]}
text:
  en: |
    Two linear layers compute $H = XA$ and $Y = HB$, with square matrices. Let $G = \partial L / \partial Y$. Each
    gradient is laid out like its variable.
  zh: |
    两个线性层依次计算 $H = XA$，$Y = HB$，各矩阵均为方阵。记 $G = \partial L / \partial Y$，
    各梯度的元素排列与对应的变量相同。
parts:
  dH:
    kind: expression
    ask: {en: Find $\partial L / \partial H$., zh: 求 $\partial L / \partial H$。}
    answer: G @ B.T
    solution:
      en: The left factor gets the upstream gradient times the other factor's transpose, $<<answer>>$.
      zh: 左因子的梯度等于上游梯度右乘另一因子的转置，即 $<<answer>>$。
  dB:
    kind: expression
    ask: {en: Find $\partial L / \partial B$., zh: 求 $\partial L / \partial B$。}
    answer: (X @ A).T @ G
    solution: $\frac{\partial L}{\partial B} = H^\top G = <<answer>>$
  dA:
    kind: expression
    ask: {en: Find $\partial L / \partial A$., zh: 求 $\partial L / \partial A$。}
    answer: X.T @ dH
    solution: $\frac{\partial L}{\partial A} = X^\top \frac{\partial L}{\partial H} = <<answer>>$
mistakes:
  backward-transpose-missing:
    dH: G @ B
    dB: X @ A @ G
    dA: X @ dH
  layer-order-reversed:
    dH: B.T @ G
    dB: G @ (X @ A).T
    dA: dH @ X.T
