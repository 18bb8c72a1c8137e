topic: 8.lstm-diagram
difficulty: 3
diagram: lstm
shows: [lstm-structure]
tests: [lstm-structure]
text:
  en: |
    Draw an LSTM cell.
  zh: |
    画出 LSTM 单元的结构图。
parts:
  drawing:
    kind: diagram
    ask:
      en: Show $x_t$, $h_{t-1}$, $C_{t-1}$, $h_t$ and $C_t$, each gate and the candidate with its activation, and every elementwise operation as a node of its own.
      zh: 标出 $x_t$、$h_{t-1}$、$C_{t-1}$、$h_t$、$C_t$，以及各个门和候选状态的激活函数，并把每个逐元素运算画成单独的节点。
    answer: diagram
    solution: <<figure.of(diagram)>>
