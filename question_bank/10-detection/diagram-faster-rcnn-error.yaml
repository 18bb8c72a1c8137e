topic: 10.rcnn-family
difficulty: 2
diagram: faster-rcnn
shows: [faster-rcnn-structure, detection-two-heads, 10.rcnn-family]
tests: [faster-rcnn-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of Faster R-CNN has one error.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅 Faster R-CNN 的结构图中有一处错误。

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
