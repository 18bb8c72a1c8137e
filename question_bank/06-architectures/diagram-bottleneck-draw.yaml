topic: 6.bottleneck
difficulty: 2
diagram: bottleneck
shows: [bottleneck-structure]
tests: [bottleneck-structure, residual-structure]
text:
  en: |
    Draw ResNet's bottleneck block. Batch norm and ReLU are left out.
  zh: |
    画出 ResNet 瓶颈块的结构图。批归一化和 ReLU 略去不画。
parts:
  drawing:
    kind: diagram
    ask:
      en: Start from the input $x$, and give each convolution's kernel size.
      zh: 从输入 $x$ 开始，并标出每个卷积核的大小。
    answer: diagram
    solution: <<figure.of(diagram)>>
