topic: 8.rnn-step
difficulty: 2
diagram: rnn
shows: [rnn-structure]
tests: [rnn-structure]
text:
  en: |
    Draw a plain RNN unrolled over three steps.
  zh: |
    画出按三个时间步展开的普通 RNN 的结构图。
parts:
  drawing:
    kind: diagram
    ask:
      en: Start from $h_0$, and show the input $x_t$, the hidden state $h_t$ and the output $y_t$ of each step.
      zh: 从 $h_0$ 开始，标出每个时间步的输入 $x_t$、隐藏状态 $h_t$ 和输出 $y_t$。
    answer: diagram
    solution: <<figure.of(diagram)>>
