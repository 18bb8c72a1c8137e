topic: 6.resnet
difficulty: 2
diagram: residual
shows: [residual-structure, 6.resnet]
tests: [residual-structure]
given:
  gap: {sample: 'figure.pick_gap(diagram, 2)'}
text:
  en: |
    Some parts are missing from this figure of ResNet's basic residual block. Batch norm is left out.

    <<figure.of(diagram, gap=gap)>>
  zh: |
    下面这幅 ResNet 基本残差块的结构图缺少了一些部分。批归一化略去不画。

    <<figure.of(diagram, gap=gap)>>
parts:
  missing:
    kind: diagram
    lines: 3
    ask:
      en: Add the missing nodes and arrows. If you type your answer, call the printed nodes by their black tags (n1, n2, …).
      zh: 补全缺少的节点和箭头。若以文字作答，图中已有的节点用其黑色编号（n1、n2 等）表示。
    answer: figure.completion(diagram, gap)
    solution: <<figure.solved(diagram, gap=gap)>>
