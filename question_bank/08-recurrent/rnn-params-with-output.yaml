topic: 8.rnn-params
difficulty: 1
given:
  D: {one_of: [10, 20, 26, 30, 50]}
  H: {one_of: [16, 32, 40, 64, 100]}
  C: {between: [3, 12]}
  T: {one_of: [8, 15, 25]}
text:
  en: |
    A plain RNN layer with hidden size <<H>> reads <<T>> input vectors of size <<D>>. It has one bias per hidden
    unit, and its initial state is not learned. At every step, the same fully connected layer, with biases, maps
    the state to <<C>> scores.
  zh: |
    一个隐藏状态维数为 <<H>> 的普通 RNN 层依次读入 <<T>> 个 <<D>> 维向量。每个隐藏单元有一个偏置，
    初始状态不参与学习。每个时间步都由同一个带偏置的全连接层把隐藏状态映射为 <<C>> 个得分。
parts:
  cell:
    kind: integer
    ask:
      en: How many parameters does the recurrent layer have?
      zh: 循环层有多少个参数？
    answer: recurrent.params('rnn', D, H)
    solution: $H(H + D + 1) = <<H>> \cdot (<<H>> + <<D>> + 1) = <<answer>>$
  total:
    kind: integer
    ask:
      en: How many does the whole model have?
      zh: 整个模型有多少个参数？
    answer: cell + layers.fc_params(H, C)
    solution:
      en: |
        The output layer adds $C(H + 1)$, giving $<<cell>> + <<C>> \cdot (<<H>> + 1) = <<answer>>$. The number of
        steps plays no part.
      zh: 输出层另有 $C(H + 1)$ 个，共 $<<cell>> + <<C>> \cdot (<<H>> + 1) = <<answer>>$ 个，与时间步数无关。
mistakes:
  params-times-steps:
    cell: cell * T
    total: cell + T * C * (H + 1)
  recurrent-matrix-omitted:
    cell: H * (D + 1)
  biases-omitted:
    cell: H * (H + D)
    total: cell + H * C
