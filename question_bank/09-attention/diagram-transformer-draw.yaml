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
      en: Show one encoder layer and one decoder layer with all their connections, from the input tokens to the output probabilities. Label every node, and say which kind each attention is.
      zh: 从输入词元画到输出概率，编码器和解码器各画一层，并画出全部连接。标出每个节点的名称，注意力须写明种类。
    answer: diagram
    solution:
      en: |
        <<figure.of(diagram)>>

        Each layer is repeated $N$ times, and the decoder reads the targets shifted right. Neither note is needed for full marks.
      zh: |
        <<figure.of(diagram)>>

        每种层重复 $N$ 次，解码器读入右移一位的目标序列。这两处不标也不扣分。
