topic: 8.lstm-gradient
shows: 8.lstm-gradient
tests: lstm-cell-path
given:
  b: {one_of: [1, 1.5, 2, 2.5, 3]}
  n: {one_of: [5, 6, 8, 10]}
  share: {one_of: [0.1, 0.2, 0.25, 0.3]}
  span: {one_of: [20, 25, 30, 40]}
text:
  en: |
    In a standard LSTM with one unit, the forget gate's weights are 0, so the gate depends on its bias $b_f$ alone.
    Consider the gradient along the cell state only.
  zh: 只有一个单元的标准 LSTM 中，遗忘门的权重为 0，门的取值只由偏置 $b_f$ 决定。以下只考虑沿细胞状态传播的梯度。
steps:
  f:
    value: sigmoid(b)
    solution: $f = \sigma(<<b>>) = <<f>>$
parts:
  kept:
    kind: number
    places: 3
    ask:
      en: With $b_f = <<b>>$, find $\partial C_{t+<<n>>} / \partial C_t$.
      zh: 当 $b_f = <<b>>$ 时，求 $\partial C_{t+<<n>>} / \partial C_t$。
    answer: f**n
    solution: $f^<<n>> = <<f>>^<<n>> = <<answer>>$
  gate:
    kind: number
    places: 4
    ask:
      en: Which value of the forget gate gives $\partial C_{t+<<span>>} / \partial C_t = <<share>>$?
      zh: 要使 $\partial C_{t+<<span>>} / \partial C_t = <<share>>$，遗忘门应取何值？
    answer: share**(1 / span)
    solution: $f = <<share>>^{1/<<span>>} = <<answer>>$
  bias:
    kind: number
    places: 2
    ask:
      en: Which bias $b_f$ gives that value?
      zh: 此时偏置 $b_f$ 应为多少？
    answer: ln(gate / (1 - gate))
    solution: $b_f = \ln \frac{f}{1 - f} = \ln \frac{<<gate>>}{1 - <<gate>>} = <<answer>>$
mistakes:
  forget-gate-inverted:
    f: 1 - sigmoid(b)
    gate: 1 - gate
  gate-bias-as-gate:
    f: b
    bias: gate
  log-base-ten:
    bias: log10(gate / (1 - gate))
