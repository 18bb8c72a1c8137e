topic: 8.bptt
difficulty: 3
shows: [rnn-structure]
symbols: {W: [3, 3], U: [3, 2], g: [3, 1], h_0: [3, 1], h_1: [3, 1], x_1: [2, 1], x_2: [2, 1]}
text:
  en: |
    A linear RNN computes $h_t = W h_{t-1} + U x_t$ for $t = 1, 2$, on column vectors. $W$ is $3 \times 3$ and $U$
    is $3 \times 2$. The loss depends on $h_2$ alone, and $g = \partial L / \partial h_2$ is a column. Each
    gradient has the shape of its variable, and there is no truncation.
  zh: |
    线性 RNN 按 $h_t = W h_{t-1} + U x_t$（$t = 1, 2$）计算，向量均为列向量，$W$ 为 $3 \times 3$ 矩阵，
    $U$ 为 $3 \times 2$ 矩阵。损失只依赖于 $h_2$，记列向量 $g = \partial L / \partial h_2$。
    各梯度与对应变量形状相同，反向传播不截断。
parts:
  dh1:
    kind: expression
    ask: {en: Find $\partial L / \partial h_1$., zh: 求 $\partial L / \partial h_1$。}
    answer: W.T @ g
    solution:
      en: Going back through $W h_1$ multiplies by the transpose, so $\frac{\partial L}{\partial h_1} = <<answer>>$.
      zh: 反向通过 $W h_1$ 要乘以转置，故 $\frac{\partial L}{\partial h_1} = <<answer>>$。
  dU:
    kind: expression
    ask: {en: Find $\partial L / \partial U$., zh: 求 $\partial L / \partial U$。}
    answer: g @ x_2.T + dh1 @ x_1.T
    solution: $\frac{\partial L}{\partial U} = \sum_t \frac{\partial L}{\partial h_t} x_t^\top = <<answer>>$
  dW:
    kind: expression
    ask:
      en: Find $\partial L / \partial W$. You may leave $h_1$ in the answer.
      zh: 求 $\partial L / \partial W$，结果中可保留 $h_1$。
    answer: g @ h_1.T + dh1 @ h_0.T
    also: g @ (W @ h_0 + U @ x_1).T + dh1 @ h_0.T
    solution: $\frac{\partial L}{\partial W} = \sum_t \frac{\partial L}{\partial h_t} h_{t-1}^\top = <<answer>>$
mistakes:
  bptt-transpose-omitted:
    dh1: W @ g
  last-use-only:
    dU: g @ x_2.T
    dW: g @ h_1.T
  first-use-only:
    dU: dh1 @ x_1.T
    dW: dh1 @ h_0.T
  bptt-outer-reversed:
    dW: h_1 @ g.T + h_0 @ dh1.T
