topic: 8.rnn-step
difficulty: 2
diagram: rnn
shows: [rnn-structure, 8.rnn-step]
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
      en: Add the missing nodes and arrows. The network starts from $h_0$, and each step has an input and an output. If you type your answer, call the printed nodes by their black tags (n1, n2, …).
      zh: 补全缺少的节点和箭头。网络从 $h_0$ 开始，每个时间步都有输入和输出。若以文字作答，图中已有的节点用其黑色编号（n1、n2 等）表示。
    answer: figure.completion(diagram, gap)
    solution: <<figure.solved(diagram, gap=gap)>>
