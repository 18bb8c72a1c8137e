topic: 9.multi-head
difficulty: 2
diagram: multi-head
shows: [multi-head-structure, attention-projections, 9.multi-head]
tests: [multi-head-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of multi-head attention has one error.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅多头注意力的结构图中有一处错误。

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
