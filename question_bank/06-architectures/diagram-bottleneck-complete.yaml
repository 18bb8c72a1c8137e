topic: 6.bottleneck
difficulty: 2
diagram: bottleneck
shows: [bottleneck-structure, residual-structure]
tests: [bottleneck-structure, residual-structure]
given:
  gap: {sample: 'figure.pick_gap(diagram, 2)'}
text:
  en: |
    Some parts are missing from this figure of ResNet's bottleneck block. Batch norm and ReLU are left out, and $C$ is a number of channels.

    <<figure.of(diagram, gap=gap)>>
  zh: |
    下面这幅 ResNet 瓶颈块的结构图缺少了一些部分。批归一化和 ReLU 略去不画，$C$ 表示通道数。

    <<figure.of(diagram, gap=gap)>>
parts:
  missing:
    kind: diagram
    lines: 3
    ask:
      en: Add the missing nodes and arrows. Give each convolution's kernel size. If you type your answer, call the printed nodes by their black tags (n1, n2, …).
      zh: 补全缺少的节点和箭头。卷积须标出卷积核的大小。若以文字作答，图中已有的节点用其黑色编号（n1、n2 等）表示。
    answer: figure.completion(diagram, gap)
    solution: <<figure.solved(diagram, gap=gap)>>
