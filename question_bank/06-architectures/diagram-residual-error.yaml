topic: 6.resnet
difficulty: 2
diagram: residual
shows: [residual-structure, 6.resnet]
tests: [residual-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of ResNet's basic residual block has one error. Batch norm is left out.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅 ResNet 基本残差块的结构图中有一处错误。批归一化略去不画。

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
