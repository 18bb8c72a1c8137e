topic: 10.roi-pool
difficulty: 2
shows: roi-fixed-size
given:
  F: {between: [0, 30], shape: [5, 6], distinct: true}
  stride: {one_of: [8, 16]}
  left: {between: [0, 2]}
  top: {between: [0, 1]}
  box: stride * [left, top, left + 4, top + 4]
text:
  en: |
    The feature map $F$ has stride <<stride>>. On it, the cell in row $r$ and column $c$, counted from 0 at the
    top left, covers $c \le x < c + 1$ and $r \le y < r + 1$. A proposal has corners
    $(x_1, y_1, x_2, y_2) = <<box>>$ in the image.
    $$F = <<F>>$$
  zh: |
    特征图 $F$ 的步幅为 <<stride>>。在特征图上，
    第 $r$ 行、第 $c$ 列的格子（从左上角起由 0 计数）覆盖 $c \le x < c + 1$、$r \le y < r + 1$。
    某候选区域在原图中的坐标为 $(x_1, y_1, x_2, y_2) = <<box>>$。
    $$F = <<F>>$$
steps:
  region:
    value: F[mapped[1]:mapped[3], mapped[0]:mapped[2]]
    solution:
      en: The proposal covers $<<region>>$.
      zh: 候选区域覆盖 $<<region>>$。
parts:
  mapped:
    kind: matrix
    points: 1
    ask:
      en: Find its corners $(x_1, y_1, x_2, y_2)$ on the feature map.
      zh: 求它在特征图上的坐标 $(x_1, y_1, x_2, y_2)$。
    answer: box // stride
    solution: $<<box>> / <<stride>> = <<answer>>$
  pooled:
    kind: matrix
    points: 3
    ask:
      en: Find the result of Fast R-CNN's RoI pooling with a $2 \times 2$ output.
      zh: 按 Fast R-CNN 的 RoI 池化，求 $2 \times 2$ 的输出。
    answer: detection.roi_pool(region, (0, 0, len(region[0]), len(region)), 2)
    solution:
      en: 'Each of the four equal bins gives its maximum: <<answer>>'
      zh: 均分为四个子区域，各取最大值：<<answer>>
mistakes:
  roi-stride-ignored:
    mapped: box
    pooled: right(pooled)
    region: right(region)
  roi-mean-for-max:
    pooled: pool.average(region)
