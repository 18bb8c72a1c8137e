topic: 8.rnn-step
difficulty: 2
diagram: rnn
shows: [rnn-structure, 8.rnn-step]
tests: [rnn-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of a plain RNN unrolled over three steps has one error.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅按三个时间步展开的普通 RNN 的结构图中有一处错误。

    <<figure.of(diagram, error=error)>>
parts:
  where:
    kind: choice
    ask: {en: 'Which part is wrong?', zh: 错在哪一部分？}
    options: error.options
    ordered: true
    answer: error.answer
    solution: |
      <<error.text>>

      <<figure.solved(diagram, error=error)>>
