topic: 6.inception
difficulty: 2
diagram: inception
shows: [inception-structure]
tests: [inception-structure]
given:
  gap: {sample: 'figure.pick_gap(diagram, 2)'}
text:
  en: |
    Some parts are missing from this figure of GoogLeNet's Inception module with dimension reduction. ReLU is left out.

    <<figure.of(diagram, gap=gap)>>
  zh: |
    下面这幅 GoogLeNet 带降维的 Inception 模块的结构图缺少了一些部分。ReLU 略去不画。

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
