topic: 8.lstm-diagram
difficulty: 2
diagram: lstm
shows: [lstm-structure, lstm-equations, lstm-gate-roles, lstm-cell-path, gate-count]
tests: [lstm-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of an LSTM cell has one error.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅 LSTM 单元的结构图中有一处错误。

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
