topic: 9.transformer-diagram
difficulty: 2
diagram: transformer
shows: [transformer-structure, transformer-layer-contents, 9.decoder, 9.ffn-addnorm, transformer-residual]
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
      en: Add the missing nodes and arrows. Say which kind each attention is. If you type your answer, call the printed nodes by their black tags (n1, n2, …).
      zh: 补全缺少的节点和箭头。注意力须写明种类。若以文字作答，图中已有的节点用其黑色编号（n1、n2 等）表示。
    answer: figure.completion(diagram, gap)
    solution: <<figure.solved(diagram, gap=gap)>>
