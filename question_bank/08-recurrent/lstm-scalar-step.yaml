topic: 8.lstm-step
difficulty: 3
tests: lstm-equations
shows: [8.lstm-step, gate-count]
given:
  W: {one_of: [-1, -0.5, 0.5, 1], shape: [4, 2]}
  b: {one_of: [-0.5, 0, 0.5, 1], shape: [4]}
  h0: {one_of: [-0.4, -0.2, 0.2, 0.4]}
  c0: {one_of: [-1.5, -1, 1, 1.5]}
  x: {one_of: [-1, 1, 2]}
  v: array([h0, x])
require:
  - h0 * c0 > 0
  - abs(a) <= 2.5
  - abs(a[2]) >= 0.3
  - b[2] != 0
text:
  en: |
    A standard LSTM with one unit has $h_{t-1} = <<h0>>$ and $C_{t-1} = <<c0>>$, and reads $x_t = <<x>>$. Below are
    the weights and biases of its forget gate, input gate, candidate and output gate. Each weight vector multiplies
    $[h_{t-1}, x_t]$.
    $$W_f = <<W[0]>>, \quad b_f = <<b[0]>>, \qquad W_i = <<W[1]>>, \quad b_i = <<b[1]>>$$
    $$W_C = <<W[2]>>, \quad b_C = <<b[2]>>, \qquad W_o = <<W[3]>>, \quad b_o = <<b[3]>>$$
  zh: |
    只有一个单元的标准 LSTM 中，$h_{t-1} = <<h0>>$，$C_{t-1} = <<c0>>$，当前输入 $x_t = <<x>>$。
    遗忘门、输入门、候选状态和输出门的权重与偏置如下，各权重向量都与 $[h_{t-1}, x_t]$ 相乘。
    $$W_f = <<W[0]>>, \quad b_f = <<b[0]>>, \qquad W_i = <<W[1]>>, \quad b_i = <<b[1]>>$$
    $$W_C = <<W[2]>>, \quad b_C = <<b[2]>>, \qquad W_o = <<W[3]>>, \quad b_o = <<b[3]>>$$
steps:
  a: W @ v + b
parts:
  gates:
    kind: matrix
    places: 3
    points: 3
    ask:
      en: Find the gates $(f_t, i_t, o_t)$.
      zh: 求三个门的值 $(f_t, i_t, o_t)$。
    answer: sigmoid(array([a[0], a[1], a[3]]))
    solution: |
      $f_t = \sigma(<<show.dot(W[0], v)>> + <<b[0]>>) = \sigma(<<a[0]>>) = <<gates[0]>>$

      $i_t = \sigma(<<show.dot(W[1], v)>> + <<b[1]>>) = \sigma(<<a[1]>>) = <<gates[1]>>$

      $o_t = \sigma(<<show.dot(W[3], v)>> + <<b[3]>>) = \sigma(<<a[3]>>) = <<gates[2]>>$
  g:
    kind: number
    places: 3
    points: 1
    ask:
      en: Find the candidate $\tilde{C}_t$.
      zh: 求候选状态 $\tilde{C}_t$。
    answer: tanh(a[2])
    solution: $\tilde{C}_t = \tanh(<<show.dot(W[2], v)>> + <<b[2]>>) = \tanh(<<a[2]>>) = <<answer>>$
  c:
    kind: number
    places: 3
    ask: {en: Find the cell state $C_t$., zh: 求细胞状态 $C_t$。}
    answer: recurrent.lstm_cell(gates[0], c0, gates[1], g)
    solution: $C_t = f_t C_{t-1} + i_t \tilde{C}_t = <<show.dot([gates[0], gates[1]], [c0, g])>> = <<answer>>$
  h:
    kind: number
    places: 3
    ask: {en: Find the hidden state $h_t$., zh: 求隐藏状态 $h_t$。}
    answer: recurrent.lstm_hidden(gates[2], c)
    solution: $h_t = o_t \tanh(C_t) = <<gates[2]>> \cdot \tanh(<<c>>) = <<answer>>$
mistakes:
  candidate-sigmoid:
    g: sigmoid(a[2])
  forget-input-swapped:
    c: gates[1] * c0 + gates[0] * g
  lstm-output-tanh-omitted:
    h: gates[2] * c
  rnn-bias-dropped:
    a: W @ v
