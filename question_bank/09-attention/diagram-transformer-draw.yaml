topic: 9.transformer-diagram
difficulty: 3
diagram: transformer
shows: [transformer-structure]
tests: [transformer-structure]
text:
  en: |
    Draw the original encoder-decoder Transformer.
  zh: |
    画出原始的编码器-解码器 Transformer 的结构图。
parts:
  drawing:
    kind: diagram
    ask:
      en: Show one encoder layer and one decoder layer with all their connections, from the input tokens to the output probabilities.
      zh: 从输入词元画到输出概率，编码器和解码器各画一层，并画出全部连接。
    answer: diagram
    solution: <<figure.of(diagram)>>
