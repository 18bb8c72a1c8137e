topic: 8.lstm-gradient
shows: 8.lstm-gradient
tests: lstm-cell-path
given:
  f: {for: t in 1..4, one_of: [0.5, 0.6, 0.8, 0.9]}
  w: {one_of: [0.4, 0.7]}
  c: {one_of: [-0.6, -0.5, 0.4, 0.5, 0.8]}
  o: {one_of: [0.5, 0.6, 0.8]}
  g: {one_of: [-3, -2, 2, 4]}
require:
  - f[1] != f[4]
text:
  en: |
    A standard LSTM with one unit runs for four steps, with forget gates $(f_1, \dots, f_4) = (<<show.list(f)>>)$.
    All its recurrent weights are <<w>>. At the last step the output gate is $o_4 = <<o>>$ and the cell state
    $C_4 = <<c>>$. Only that step has a loss, with $\partial L / \partial h_4 = <<g>>$.
  zh: |
    只有一个单元的标准 LSTM 运行四步，遗忘门依次为 $(f_1, \dots, f_4) = (<<show.list(f)>>)$，
    所有循环权重均为 <<w>>。最后一步的输出门 $o_4 = <<o>>$，细胞状态 $C_4 = <<c>>$。只有这一步有损失，
    且 $\partial L / \partial h_4 = <<g>>$。
parts:
  last:
    kind: number
    places: 3
    ask: {en: Find $\partial L / \partial C_4$., zh: 求 $\partial L / \partial C_4$。}
    answer: backprop.tanh(c, g * o)
    solution: $\frac{\partial L}{\partial h_4}\, o_4 (1 - \tanh^2 C_4) = <<g>> \cdot <<o>> \cdot (1 - <<tanh(c)>>^2) = <<answer>>$
  first:
    kind: number
    places: 3
    ask:
      en: |
        Find the gradient that reaches $C_1$ along the cell state only, ignoring paths through the gates and
        candidates.
      zh: 只考虑沿细胞状态的路径（忽略经过各门和候选状态的路径），求传到 $C_1$ 的梯度。
    answer: last * f[4] * f[3] * f[2]
    solution:
      en: |
        Each step multiplies by its forget gate alone, so it is
        $\frac{\partial L}{\partial C_4} f_4 f_3 f_2 = <<show.product([last, f[4], f[3], f[2]])>> = <<answer>>$.
      zh: |
        每步只乘该步的遗忘门，
        故为 $\frac{\partial L}{\partial C_4} f_4 f_3 f_2 = <<show.product([last, f[4], f[3], f[2]])>> = <<answer>>$。
mistakes:
  tanh-derivative-omitted:
    last: g * o
  lstm-output-gate-omitted:
    last: last / o
  cell-path-extra-factor:
    first: first * w**3
  one-factor-too-many:
    first: first * f[1]
