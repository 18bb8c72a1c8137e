topic: 8.lstm-step
difficulty: 1
shows: gate-count
tests: lstm-equations
given:
  f: {between: [0.1, 0.9], step: 0.1, shape: [2], distinct: true}
  i: {between: [0.1, 0.9], step: 0.1, shape: [2], distinct: true}
  o: {between: [0.4, 0.9], step: 0.1, shape: [2], distinct: true}
  g: {one_of: [-0.8, -0.5, 0.5, 0.6], shape: [2], distinct: true}
  c0: {one_of: [-2, -1, 1, 2], shape: [2], distinct: true}
text:
  en: |
    At one step of a standard LSTM with two units, the forget gate is $f_t = <<f>>$, the input gate $i_t = <<i>>$,
    the output gate $o_t = <<o>>$ and the candidate $\tilde{C}_t = <<g>>$, all after their activations. The
    previous cell state is $C_{t-1} = <<c0>>$.
  zh: |
    含两个单元的标准 LSTM 在某一步中，遗忘门 $f_t = <<f>>$，输入门 $i_t = <<i>>$，输出门 $o_t = <<o>>$，
    候选状态 $\tilde{C}_t = <<g>>$（均已经过激活函数）。上一步的细胞状态为 $C_{t-1} = <<c0>>$。
parts:
  c:
    kind: matrix
    ask: {en: Find the cell state $C_t$., zh: 求细胞状态 $C_t$。}
    answer: recurrent.lstm_cell(f, c0, i, g)
    solution: $C_t = f_t \odot C_{t-1} + i_t \odot \tilde{C}_t = <<f * c0>> + <<i * g>> = <<answer>>$
  h:
    kind: matrix
    places: 3
    ask: {en: Find the hidden state $h_t$., zh: 求隐藏状态 $h_t$。}
    answer: recurrent.lstm_hidden(o, c)
    solution: $h_t = o_t \odot \tanh(C_t) = <<o>> \odot <<tanh(c)>> = <<answer>>$
mistakes:
  forget-input-swapped:
    c: i * c0 + f * g
  forget-gate-inverted:
    c: (1 - f) * c0 + i * g
  lstm-output-tanh-omitted:
    h: o * c
  lstm-output-from-old-cell:
    h: o * tanh(c0)
