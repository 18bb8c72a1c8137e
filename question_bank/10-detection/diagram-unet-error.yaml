topic: 10.semantic-seg
difficulty: 2
diagram: unet
shows: [unet-structure, unet-skips]
tests: [unet-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of a small U-Net has one error.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅小型 U-Net 的结构图中有一处错误。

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
