topic: 6.resnet
difficulty: 2
diagram: residual
shows: [residual-structure]
tests: [residual-structure]
text:
  en: |
    Draw ResNet's basic residual block. Batch norm is left out.
  zh: |
    画出 ResNet 基本残差块的结构图。批归一化略去不画。
parts:
  drawing:
    kind: diagram
    ask:
      en: Start from the input $x$, and show every layer and activation.
      zh: 从输入 $x$ 开始，画出每一层及激活函数。
    answer: diagram
    solution: <<figure.of(diagram)>>
