topic: 9.transformer-diagram
difficulty: 2
diagram: transformer
shows: [transformer-structure]
tests: [transformer-structure]
given:
  gap: {sample: 'figure.pick_gap(diagram, 2)'}
text:
  en: |
    Some parts are missing from this figure of the original encoder-decoder Transformer.

    <<figure.of(diagram, gap=gap)>>
  zh: |
    下面这幅原始的编码器-解码器 Transformer 的结构图缺少了一些部分。

    <<figure.of(diagram, gap=gap)>>
parts:
  missing:
    kind: diagram
    lines: 3
    ask:
      en: Add the missing nodes and arrows. If you type your answer, call the printed nodes n1, n2 and so on.
      zh: 补全缺少的节点和箭头。若以文字作答，图中已有的节点用 n1、n2 等编号表示。
    answer: figure.completion(diagram, gap)
    solution: <<figure.solved(diagram, gap=gap)>>
