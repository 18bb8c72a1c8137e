topic: 8.rnn-step
difficulty: 2
diagram: rnn
shows: [rnn-structure]
tests: [rnn-structure]
given:
  gap: {sample: 'figure.pick_gap(diagram, 2)'}
text:
  en: |
    Some parts are missing from this figure of a plain RNN unrolled over three steps.

    <<figure.of(diagram, gap=gap)>>
  zh: |
    下面这幅按三个时间步展开的普通 RNN 的结构图缺少了一些部分。

    <<figure.of(diagram, gap=gap)>>
parts:
  missing:
    kind: diagram
    lines: 3
    ask:
      en: Add the missing nodes and arrows. If you type your answer, call the printed nodes n1, n2 and so on.
      zh: 补全缺少的节点和箭头。若以文字作答，图中已有的节点用 n1、n2 等编号表示。
    answer: figure.completion(diagram, gap)
    solution: <<figure.solved(diagram, gap=gap)>>
