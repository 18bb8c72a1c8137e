topic: 9.scaled-dot-product
difficulty: 2
diagram: attention
shows: [attention-structure, attention-scaling]
tests: [attention-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of scaled dot-product attention has one error.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅缩放点积注意力的结构图中有一处错误。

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
