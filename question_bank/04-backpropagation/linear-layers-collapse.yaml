topic: 4.mlp
difficulty: 2
shows: 4.mlp
given:
  W1: {between: [-2, 3], distinct: true, shape: [2, 2]}
  W2: {between: [-2, 3], distinct: true, shape: [2, 2]}
  b1: {between: [-2, 2], except: [0], shape: [2]}
  b2: {between: [-3, 3], shape: [2]}
text:
  en: |
    A network with no activation function computes $y = W_2 (W_1 x + b_1) + b_2$. Write it as one layer, $y = Wx + b$.
    $$W_1 = <<W1>>, \quad b_1 = <<show.column(b1)>>, \quad W_2 = <<W2>>, \quad b_2 = <<show.column(b2)>>$$
  zh: |
    一个没有激活函数的网络计算 $y = W_2 (W_1 x + b_1) + b_2$。请把它写成单层的形式 $y = Wx + b$。
    $$W_1 = <<W1>>, \quad b_1 = <<show.column(b1)>>, \quad W_2 = <<W2>>, \quad b_2 = <<show.column(b2)>>$$
parts:
  W:
    kind: matrix
    ask: {en: Find $W$., zh: 求 $W$。}
    answer: W2 @ W1
    solution: $W = W_2 W_1 = <<W2>> <<W1>> = <<answer>>$
  b:
    kind: matrix
    ask:
      en: Find the entries of $b$, from top to bottom.
      zh: 按从上到下的顺序写出 $b$ 的各分量。
    answer: W2 @ b1 + b2
    solution: $b = W_2 b_1 + b_2 = <<W2 @ b1>> + <<b2>> = <<answer>>$
mistakes:
  layer-order-reversed:
    W: W1 @ W2
  inner-bias-not-transformed:
    b: b1 + b2
