topic: 8.rnn-params
tests: gate-count
given:
  cell:
    one_of:
      - {name: LSTM, maps: 4}
      - {name: GRU, maps: 3}
  H: {one_of: [10, 16, 20, 32, 50]}
  D: {between: [6, 60]}
  count: cell.maps * H * (H + D + 1)
text:
  en: |
    One <<cell.name>> layer with hidden size <<H>> has <<count>> parameters. Each affine map in the cell has one
    bias vector, and no output layer is counted.
  zh: |
    一个隐藏状态维数为 <<H>> 的 <<cell.name>> 层共有 <<count>> 个参数。单元内每个仿射变换有一个偏置向量，
    不计输出层。
parts:
  inputs:
    kind: integer
    ask:
      en: What is its input size?
      zh: 它的输入维数是多少？
    answer: count // (cell.maps * H) - H - 1
    solution:
      en: |
        The cell has <<cell.maps>> affine maps. With hidden size $H$ and input size $D$,
        $<<cell.maps>> H (H + D + 1) = <<count>> \Rightarrow D = <<count>> / (<<cell.maps>> \cdot <<H>>) - <<H>> - 1 = <<answer>>$.
      zh: |
        单元内有 <<cell.maps>> 个仿射变换。记隐藏状态维数为 $H$、输入维数为 $D$，
        则 $<<cell.maps>> H (H + D + 1) = <<count>> \Rightarrow D = <<count>> / (<<cell.maps>> \cdot <<H>>) - <<H>> - 1 = <<answer>>$。
  doubled:
    kind: integer
    ask:
      en: How many parameters would it have with twice the hidden size and the same input?
      zh: 若隐藏状态维数加倍而输入维数不变，参数量是多少？
    answer: cell.maps * 2 * H * (2 * H + inputs + 1)
    solution: $<<cell.maps>> \cdot <<2 * H>> \cdot (<<2 * H>> + <<inputs>> + 1) = <<answer>>$
mistakes:
  gated-cell-as-plain:
    inputs: count // H - H - 1
    doubled: 2 * H * (2 * H + inputs + 1)
  recurrent-matrix-omitted:
    inputs: count // (cell.maps * H) - 1
    doubled: 2 * count
  biases-omitted:
    inputs: inputs + 1
    doubled: cell.maps * 2 * H * (2 * H + inputs)
