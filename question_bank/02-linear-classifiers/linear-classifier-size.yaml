topic: 2.linear-scores
difficulty: 1
given:
  side: {one_of: [16, 24, 28, 32, 48, 64]}
  C: {one_of: [5, 8, 10, 12, 20, 100]}
text:
  en: |
    A linear classifier $s = Wx + b$ sorts $<<side>> \times <<side>>$ RGB images into <<C>> classes. The column
    vector $x$ is the flattened image.
  zh: 线性分类器 $s = Wx + b$ 把 $<<side>> \times <<side>>$ 的 RGB 图像分为 <<C>> 类，列向量 $x$ 是展平后的图像。
steps:
  D:
    value: 3 * side**2
    solution:
      en: $x$ has $3 \cdot <<side>>^2 = <<D>>$ values.
      zh: $x$ 含 $3 \cdot <<side>>^2 = <<D>>$ 个数值。
parts:
  weights:
    kind: shape
    ask:
      en: Give the shape of $W$, as rows × columns.
      zh: 写出 $W$ 的形状（行数 × 列数）。
    answer: (C, D)
    solution:
      en: There is a row for each class and a column for each input value, so the shape is $<<answer>>$.
      zh: 每个类别一行，每个输入数值一列，故形状为 $<<answer>>$。
  total:
    kind: integer
    ask:
      en: How many parameters does it have, biases included?
      zh: 该分类器共有多少个参数（含偏置）？
    answer: prod(weights) + C
    solution: $<<C>> \cdot <<D>> + <<C>> = <<answer>>$
mistakes:
  colour-channels-forgotten:
    D: side**2
  score-weights-transposed:
    weights: (D, C)
  biases-omitted:
    total: prod(weights)
