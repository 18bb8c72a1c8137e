topic: 9.ffn-addnorm
difficulty: 1
shows: [transformer-structure, transformer-layer-contents]
tests: transformer-residual
given:
  x: {between: [-2, 3], except: [0], shape: [2]}
  W1: {between: [-1, 2], shape: [3, 2]}
  b1: {between: [-1, 1], shape: [3]}
  W2: {between: [-1, 2], shape: [2, 3]}
  b2: {between: [-2, 2], except: [0], shape: [2]}
require:
  - sum(abs(W1), axis=1) > 0
  - sum(abs(W2), axis=1) > 0
  - z != 0
  - sum(z > 0) == 2
  - any(hidden != relu(W1 @ x))
text:
  en: |
    A Transformer's feed-forward sublayer computes $\mathrm{FFN}(x) = W_2\,\mathrm{ReLU}(W_1 x + b_1) + b_2$. One
    token enters it as the column vector $x = <<x>>^\top$.
    $$W_1 = <<W1>>, \quad b_1 = <<show.column(b1)>>, \quad W_2 = <<W2>>, \quad b_2 = <<show.column(b2)>>$$
  zh: |
    Transformer 的前馈子层计算 $\mathrm{FFN}(x) = W_2\,\mathrm{ReLU}(W_1 x + b_1) + b_2$。
    某词元的输入为列向量 $x = <<x>>^\top$。
    $$W_1 = <<W1>>, \quad b_1 = <<show.column(b1)>>, \quad W_2 = <<W2>>, \quad b_2 = <<show.column(b2)>>$$
steps:
  z:
    value: W1 @ x + b1
    solution: $W_1 x + b_1 = <<W1 @ x>> + <<b1>> = <<z>>$
parts:
  hidden:
    kind: matrix
    ask:
      en: Find the hidden vector, after the activation.
      zh: 求激活之后的隐藏向量。
    answer: relu(z)
    solution: $h = \mathrm{ReLU} <<z>> = <<answer>>$
  out:
    kind: matrix
    ask:
      en: Find $\mathrm{FFN}(x)$.
      zh: 求 $\mathrm{FFN}(x)$。
    answer: W2 @ hidden + b2
    solution: $W_2 h + b_2 = <<W2 @ hidden>> + <<b2>> = <<answer>>$
  summed:
    kind: matrix
    points: 1
    ask:
      en: In the original Transformer, what vector does the next layer normalization receive?
      zh: 在原始 Transformer 中，紧随其后的层归一化的输入向量是什么？
    answer: x + out
    solution:
      en: 'The residual connection adds the input: $<<x>> + <<out>> = <<answer>>$.'
      zh: 残差连接把输入加回来：$<<x>> + <<out>> = <<answer>>$。
mistakes:
  ffn-activation-skipped:
    hidden: z
  ffn-biases-dropped:
    z: W1 @ x
    out: W2 @ hidden
  sublayer-residual-omitted:
    summed: out
