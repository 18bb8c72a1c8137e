topic: 10.roi-align
difficulty: 2
shows: [roi-rounding, 10.roi-align]
given:
  F: {between: [0, 12], shape: [3, 3], distinct: true}
  stride: {one_of: [8, 16]}
  cell: {between: [0, 1], shape: [2]}
  inside: {one_of: [0.25, 0.5, 0.75], shape: [2], distinct: true}
  half: {one_of: [0.25, 0.5], shape: [2]}
  box: round(stride * concat(cell + inside - half, cell + inside + half))
require:
  - box >= 0
  - box <= 2 * stride
text:
  en: |
    The feature map $F$ has stride <<stride>>. Its entry in row $r$ and column $c$, counted from 0, sits at the
    point $(x, y) = (c, r)$. Image coordinates are simply divided by the stride, with no half-pixel offset. One
    bin of an RoI has corners $(x_1, y_1, x_2, y_2) = <<box>>$ in the image, and RoI Align takes one sample at
    its centre.
    $$F = <<F>>$$
  zh: |
    特征图 $F$ 的步幅为 <<stride>>，第 $r$ 行、第 $c$ 列（从 0 计数）的值位于点 $(x, y) = (c, r)$。
    原图坐标直接除以步幅，不加半像素偏移。某 RoI 的一个子区域在原图中的坐标为 $(x_1, y_1, x_2, y_2) = <<box>>$，
    RoI Align 在其中心取一个采样点。
    $$F = <<F>>$$
steps:
  weights:
    value: detection.bilinear_weights(point[0] % 1, point[1] % 1)
    solution:
      en: A neighbour at the offset $(\Delta x, \Delta y)$ from the point has the weight $(1 - |\Delta x|)(1 - |\Delta y|)$, so the four weights are $<<weights>>$.
      zh: 相对采样点偏移 $(\Delta x, \Delta y)$ 的邻点，权重为 $(1 - |\Delta x|)(1 - |\Delta y|)$，故四个权重为 $<<weights>>$。
  near: F[floor(point[1]):floor(point[1]) + 2, floor(point[0]):floor(point[0]) + 2]
parts:
  point:
    kind: matrix
    ask:
      en: Find the sample point $(x, y)$ on the feature map.
      zh: 求采样点在特征图上的坐标 $(x, y)$。
    answer: (box[:2] + box[2:]) / 2 / stride
    solution:
      en: The bin's centre, divided by the stride, is $<<(box[:2] + box[2:]) / 2>> / <<stride>> = <<answer>>$.
      zh: 子区域的中心除以步幅，得 $<<(box[:2] + box[2:]) / 2>> / <<stride>> = <<answer>>$。
  value:
    kind: number
    places: 3
    points: 3
    ask:
      en: Find the sampled value by bilinear interpolation.
      zh: 用双线性插值求该采样点的值。
    answer: sum(weights * near)
    solution: $<<show.dot(flatten(weights), flatten(near))>> = <<answer>>$
mistakes:
  bilinear-weights-reversed:
    weights: flip(weights)
  roi-axes-swapped:
    value: detection.bilinear(F, point[1], point[0])
  roi-align-rounded:
    point: round(point)
    value: detection.bilinear(F, point[0], point[1])
    near: right(near)
