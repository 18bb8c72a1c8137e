topic: 8.rnn-variants
difficulty: 3
diagram: gru
shows: [gru-structure, gate-count]
tests: [gru-structure]
text:
  en: |
    Draw a GRU cell. With reset gate $r_t$ and update gate $z_t$, the cell computes $\tilde{h}_t = \tanh(W x_t + U(r_t \odot h_{t-1}) + b)$ and $h_t = z_t \odot h_{t-1} + (1 - z_t) \odot \tilde{h}_t$.
  zh: |
    画出 GRU 单元的结构图。记重置门为 $r_t$、更新门为 $z_t$，该单元计算 $\tilde{h}_t = \tanh(W x_t + U(r_t \odot h_{t-1}) + b)$，$h_t = z_t \odot h_{t-1} + (1 - z_t) \odot \tilde{h}_t$。
parts:
  drawing:
    kind: diagram
    ask:
      en: Show $x_t$, $h_{t-1}$ and $h_t$, each activation, and every elementwise operation (including $1 - z_t$) as a node of its own.
      zh: 标出 $x_t$、$h_{t-1}$、$h_t$ 和各激活函数，并把每个逐元素运算（包括 $1 - z_t$）画成单独的节点。
    answer: diagram
    solution: <<figure.of(diagram)>>
