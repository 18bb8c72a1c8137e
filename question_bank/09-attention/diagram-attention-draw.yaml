topic: 9.scaled-dot-product
difficulty: 2
diagram: attention
shows: [attention-structure]
tests: [attention-structure]
text:
  en: |
    Draw scaled dot-product attention.
  zh: |
    画出缩放点积注意力的结构图。
parts:
  drawing:
    kind: diagram
    ask:
      en: Start from $Q$, $K$ and $V$, use no mask, and show each operation as a node of its own.
      zh: 从 $Q$、$K$、$V$ 开始，不加掩码，把每个运算画成单独的节点。
    answer: diagram
    solution: <<figure.of(diagram)>>
