topic: 10.roi-pool
difficulty: 2
shows: roi-rounding
given:
  stride: {one_of: [8, 16, 32]}
  x1: {between: [20, 120]}
  width: {between: [70, 200]}
  x2: x1 + width
require:
  - x1 % stride > 1
  - x2 % stride > 1
text:
  en: |
    A proposal runs from $x_1 = <<x1>>$ to $x_2 = <<x2>>$ in an image. An RoI pooling layer projects it onto a
    feature map of stride <<stride>>, and rounds both edges down to whole cells.
  zh: |
    某候选区域在原图中的横向范围是 $x_1 = <<x1>>$ 到 $x_2 = <<x2>>$。
    RoI 池化层把它映射到步幅为 <<stride>> 的特征图上，并把两条边的坐标都向下取整。
parts:
  edges:
    kind: matrix
    ask:
      en: Find the rounded edges $(x_1', x_2')$ on the feature map.
      zh: 求取整后两条边在特征图上的坐标 $(x_1', x_2')$。
    answer: '[x1 // stride, x2 // stride]'
    solution: $(\lfloor <<x1>> / <<stride>> \rfloor,\ \lfloor <<x2>> / <<stride>> \rfloor) = <<answer>>$
  shift:
    kind: number
    ask:
      en: By how many image pixels has the rounding moved the proposal's centre to the left?
      zh: 取整使候选区域的中心向左偏移了原图中的多少个像素？
    answer: (x1 + x2 - stride * sum(edges)) / 2
    solution: $(<<x1>> + <<x2>>) / 2 - <<stride>> \cdot (<<show.sum(edges)>>) / 2 = <<answer>>$
mistakes:
  roi-stride-ignored:
    edges: '[x1, x2]'
    shift: right(shift)
  roi-shift-in-cells:
    shift: shift / stride
