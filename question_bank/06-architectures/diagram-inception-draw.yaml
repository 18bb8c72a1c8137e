topic: 6.inception
difficulty: 3
diagram: inception
shows: [inception-structure]
tests: [inception-structure]
text:
  en: |
    Draw GoogLeNet's Inception module with dimension reduction. ReLU is left out.
  zh: |
    画出 GoogLeNet 带降维的 Inception 模块的结构图。ReLU 略去不画。
parts:
  drawing:
    kind: diagram
    ask:
      en: Start from the input, and give each convolution's kernel size.
      zh: 从输入开始，并标出每个卷积核的大小。
    answer: diagram
    solution: <<figure.of(diagram)>>
