topic: 8.rnn-params
tests: gate-count
given:
  D: {one_of: [10, 20, 30, 50, 100]}
  H: {one_of: [16, 32, 40, 64, 128]}
text:
  en: |
    A standard LSTM layer has input size <<D>> and hidden size <<H>>. Each affine map in the cell has one bias
    vector. There is no output layer.
  zh: 一个标准 LSTM 层的输入维数为 <<D>>，隐藏状态维数为 <<H>>。单元内每个仿射变换有一个偏置向量，不计输出层。
parts:
  stacked:
    kind: shape
    ask:
      en: |
        All its weights, without the biases, are stacked into one matrix $W$, which multiplies the column vector
        $[h_{t-1}, x_t]$. Give the shape of $W$, as rows × columns.
      zh: 把全部权重（不含偏置）堆叠成一个矩阵 $W$，用它左乘拼接而成的列向量 $[h_{t-1}, x_t]$。写出 $W$ 的形状（行数 × 列数）。
    answer: (4 * H, H + D)
    solution:
      en: |
        Three gates and the candidate give $4H = <<4 * H>>$ rows, and there are $H + D = <<H>> + <<D>>$ columns, so
        the shape is <<answer>>.
      zh: 三个门加候选状态共 $4H = <<4 * H>>$ 行，列数为 $H + D = <<H>> + <<D>>$，故形状为 <<answer>>。
  lstm:
    kind: integer
    ask:
      en: How many parameters does the layer have, with its biases?
      zh: 该层共有多少个参数（含偏置）？
    answer: stacked[0] * (stacked[1] + 1)
    solution: $4H(H + D + 1) = <<stacked[0]>> \cdot (<<stacked[1]>> + 1) = <<answer>>$
  gru:
    kind: integer
    ask:
      en: How many does a GRU layer of the same sizes have, with the same rule for biases?
      zh: 维数相同、偏置规则相同的 GRU 层有多少个参数？
    answer: lstm * 3 // 4
    solution:
      en: A GRU has 3 affine maps in place of 4, so it has $\frac{3}{4} \cdot <<lstm>> = <<answer>>$.
      zh: GRU 有 3 个仿射变换而不是 4 个，故有 $\frac{3}{4} \cdot <<lstm>> = <<answer>>$ 个。
mistakes:
  affine-maps-miscounted:
    stacked: (3 * H, H + D)
    gru: 2 * H * (H + D + 1)
  recurrent-matrix-omitted:
    stacked: (4 * H, D)
  biases-omitted:
    lstm: stacked[0] * stacked[1]
