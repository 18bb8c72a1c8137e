topic: 9.complexity
difficulty: 3
tests: attention-cost
shows: [transformer-structure, attention-structure]
given:
  ratio: {one_of: [2, 3, 4]}
symbols: {T: integer, d: integer}
text:
  en: |
    A standard Transformer encoder layer of width $d$, whose FFN has hidden width $<<ratio>>d$, processes $T$
    tokens. Count the multiply-adds of the matrix products alone, over all the heads.
  zh: |
    标准 Transformer 编码器层的维数为 $d$，前馈网络的隐藏维数为 $<<ratio>>d$，输入 $T$ 个词元。
    只统计矩阵乘法的乘加次数，包含所有的头。
steps:
  projections: 4 * T * d**2
  ffn: 2 * ratio * T * d**2
parts:
  mixing:
    kind: expression
    ask:
      en: How many do $QK^\top$ and the weighted sum $AV$ take together?
      zh: $QK^\top$ 与加权求和 $AV$ 共需多少次乘加？
    answer: attention.macs(T, d)
    solution:
      en: Each product takes $T^2 \cdot d/h$ in each of $h$ heads, so the two take $<<answer>>$.
      zh: 每次矩阵乘法在 $h$ 个头中各需 $T^2 \cdot d/h$ 次乘加，两次共 $<<answer>>$。
  linear:
    kind: expression
    ask:
      en: How many do all the attention projections and the FFN take together?
      zh: 注意力的全部投影与前馈网络共需多少次乘加？
    answer: projections + ffn
    solution:
      en: Four projections and two FFN layers take $4Td^2 + 2 \cdot T \cdot d \cdot <<ratio>>d = <<answer>>$.
      zh: 四个投影和前馈网络的两层共需 $4Td^2 + 2 \cdot T \cdot d \cdot <<ratio>>d = <<answer>>$。
  crossing:
    kind: expression
    using: [d]
    ask:
      en: At what length $T$ are the two counts equal?
      zh: 序列长度 $T$ 为多少时，上面两个结果相等？
    answer: substitute(linear, T, 1) / substitute(mixing, T, 1)
    solution: $<<mixing>> = <<linear>> \Rightarrow T = <<answer>>$
mistakes:
  attention-one-product:
    mixing: T**2 * d
  output-projection-omitted:
    projections: 3 * T * d**2
  ffn-one-matrix:
    ffn: ratio * T * d**2
