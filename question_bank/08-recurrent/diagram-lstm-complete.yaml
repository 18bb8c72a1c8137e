topic: 8.lstm-diagram
difficulty: 2
diagram: lstm
shows: [lstm-structure, lstm-equations, lstm-gate-roles, lstm-cell-path, gate-count]
tests: [lstm-structure]
given:
  gap: {sample: 'figure.pick_gap(diagram, 2)'}
text:
  en: |
    Some parts are missing from this figure of an LSTM cell.

    <<figure.of(diagram, gap=gap)>>
  zh: |
    下面这幅 LSTM 单元的结构图缺少了一些部分。

    <<figure.of(diagram, gap=gap)>>
parts:
  missing:
    kind: diagram
    lines: 3
    ask:
      en: Add the missing nodes and arrows. Each elementwise operation is a node of its own. If you type your answer, call the printed nodes by their black tags (n1, n2, …).
      zh: 补全缺少的节点和箭头。每个逐元素运算是一个单独的节点。若以文字作答，图中已有的节点用其黑色编号（n1、n2 等）表示。
    answer: figure.completion(diagram, gap)
    solution: <<figure.solved(diagram, gap=gap)>>
