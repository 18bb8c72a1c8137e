topic: 8.rnn-variants
difficulty: 2
diagram: gru
shows: [gru-structure, gate-count]
tests: [gru-structure]
given:
  gap: {sample: 'figure.pick_gap(diagram, 2)'}
text:
  en: |
    Some parts are missing from this figure of a GRU cell. With reset gate $r_t$ and update gate $z_t$, the cell computes $\tilde{h}_t = \tanh(W x_t + U(r_t \odot h_{t-1}) + b)$ and $h_t = z_t \odot h_{t-1} + (1 - z_t) \odot \tilde{h}_t$.

    <<figure.of(diagram, gap=gap)>>
  zh: |
    下面这幅 GRU 单元的结构图缺少了一些部分。记重置门为 $r_t$、更新门为 $z_t$，该单元计算 $\tilde{h}_t = \tanh(W x_t + U(r_t \odot h_{t-1}) + b)$，$h_t = z_t \odot h_{t-1} + (1 - z_t) \odot \tilde{h}_t$。

    <<figure.of(diagram, gap=gap)>>
parts:
  missing:
    kind: diagram
    lines: 3
    ask:
      en: Add the missing nodes and arrows. Each elementwise operation, including $1 - z_t$, is a node of its own. If you type your answer, call the printed nodes by their black tags (n1, n2, …).
      zh: 补全缺少的节点和箭头。每个逐元素运算（包括 $1 - z_t$）是一个单独的节点。若以文字作答，图中已有的节点用其黑色编号（n1、n2 等）表示。
    answer: figure.completion(diagram, gap)
    solution: <<figure.solved(diagram, gap=gap)>>
