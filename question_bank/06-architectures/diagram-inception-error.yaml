topic: 6.inception
difficulty: 2
diagram: inception
shows: [inception-structure]
tests: [inception-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of GoogLeNet's Inception module with dimension reduction has one error. ReLU is left out.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅 GoogLeNet 带降维的 Inception 模块的结构图中有一处错误。ReLU 略去不画。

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
