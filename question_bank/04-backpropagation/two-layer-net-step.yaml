topic: 4.matmul-backprop
difficulty: 3
minutes: 15
given:
  x: {between: [-2, 3], except: [0], shape: [2], distinct: true}
  W1: {between: [-2, 2], shape: [2, 3]}
  b1: {between: [-1, 1], shape: [3]}
  w2: {between: [-2, 2], except: [0], shape: [3]}
  b2: {between: [-2, 2], except: [0]}
  miss: {between: [-3, 3], except: [0, 1]}
  y: relu(x @ W1 + b1) @ w2 + b2 - miss
  lr: {one_of: [0.01, 0.02, 0.05]}
require:
  - z != 0
  - sum(where(z > 0, 1, 0)) == 2
  - any(h != relu(x @ W1))
  - y_hat != relu(x @ W1) @ w2
text:
  en: |
    A two-layer network takes a row vector $x$ and computes $z = x W_1 + b_1$, $h = \operatorname{ReLU}(z)$ and
    $\hat{y} = h W_2 + b_2$. The loss is $L = \frac{1}{2} (\hat{y} - y)^2$. The sample is $x = <<x>>$, with target
    $y = <<y>>$.
    $$W_1 = <<W1>>, \quad b_1 = <<b1>>, \quad W_2 = <<show.column(w2)>>, \quad b_2 = <<b2>>$$
  zh: |
    两层神经网络以行向量 $x$ 为输入，依次计算 $z = x W_1 + b_1$，$h = \operatorname{ReLU}(z)$，
    $\hat{y} = h W_2 + b_2$，损失为 $L = \frac{1}{2} (\hat{y} - y)^2$。样本为 $x = <<x>>$，目标值 $y = <<y>>$。
    $$W_1 = <<W1>>, \quad b_1 = <<b1>>, \quad W_2 = <<show.column(w2)>>, \quad b_2 = <<b2>>$$
steps:
  z:
    value: x @ W1 + b1
    solution: $z = <<x @ W1>> + <<b1>> = <<z>>$
  dy:
    value: y_hat - y
    solution: $\partial L / \partial \hat{y} = \hat{y} - y = <<y_hat>> - <<y>> = <<dy>>$
  dh:
    value: dy * w2
    solution: $\partial L / \partial h = <<dy>> \cdot W_2^\top = <<dh>>$
parts:
  h:
    kind: matrix
    ask: {en: Find $h$., zh: 求 $h$。}
    answer: relu(z)
    solution: $h = \max(0, z) = <<answer>>$
  y_hat:
    kind: number
    points: 1
    ask:
      en: Find $\hat{y}$.
      zh: 求 $\hat{y}$。
    answer: h @ w2 + b2
    solution: $\hat{y} = <<show.dot(h, w2)>> + <<b2>> = <<answer>>$
  dW2:
    kind: matrix
    ask:
      en: Find the entries of $\partial L / \partial W_2$, from top to bottom.
      zh: 按从上到下的顺序写出 $\partial L / \partial W_2$ 的各分量。
    answer: dy * h
    solution:
      en: |
        $\partial L / \partial W_2 = h^\top \cdot \partial L / \partial \hat{y}$, with entries
        $<<dy>> \cdot <<h>> = <<answer>>$.
      zh: |
        $\partial L / \partial W_2 = h^\top \cdot \partial L / \partial \hat{y}$，
        各分量为 $<<dy>> \cdot <<h>> = <<answer>>$。
  dz:
    kind: matrix
    ask: {en: Find $\partial L / \partial z$., zh: 求 $\partial L / \partial z$。}
    answer: backprop.relu(h, dh)
    solution:
      en: The inactive unit blocks its gradient, so $\partial L / \partial z = <<answer>>$.
      zh: 未激活的神经元阻断梯度，故 $\partial L / \partial z = <<answer>>$。
  dW1:
    kind: matrix
    ask:
      en: Find $\partial L / \partial W_1$, in the shape of $W_1$.
      zh: 求 $\partial L / \partial W_1$（形状与 $W_1$ 相同）。
    answer: outer(x, dz)
    solution: $\frac{\partial L}{\partial W_1} = x^\top \frac{\partial L}{\partial z} = <<show.column(x)>> <<dz>> = <<answer>>$
  new:
    kind: matrix
    updates: W1
    ask:
      en: Find $W_1$ after one SGD step with learning rate <<lr>>.
      zh: 以学习率 <<lr>> 做一步 SGD，求更新后的 $W_1$。
    answer: optim.sgd(W1, dW1, lr)
    solution: $W_1 - <<lr>> \cdot \frac{\partial L}{\partial W_1} = <<answer>>$
mistakes:
  hidden-relu-skipped:
    h: z
    dz: dh
  score-bias-dropped:
    z: x @ W1
    y_hat: h @ w2
  dead-unit-passes-gradient:
    dz: dh
  upstream-factor-forgotten:
    dW2: h
    dh: w2
  stepped-uphill:
    lr: -lr
