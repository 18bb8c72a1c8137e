topic: 6.bottleneck
difficulty: 2
diagram: bottleneck
shows: [bottleneck-structure, residual-structure]
tests: [bottleneck-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of ResNet's bottleneck block has one error. Batch norm and ReLU are left out, and $C$ is a number of channels.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅 ResNet 瓶颈块的结构图中有一处错误。批归一化和 ReLU 略去不画，$C$ 表示通道数。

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
