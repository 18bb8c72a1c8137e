topic: 10.rpn
difficulty: 1
shows: rpn-anchors
tests: rpn-offsets
given:
  rows: {between: [10, 40], step: 5}
  cols: {between: [20, 50], step: 10}
  stride: {one_of: [8, 16]}
  scales: {between: [3, 5]}
  ratios: {one_of: [2, 3]}
  per: {one_of: [1, 2]}
text:
  en: |
    An RPN works on the stride-<<stride>> feature map of a $<<rows * stride>> \times <<cols * stride>>$ image.
    Its anchors come in <<scales>> scales, each with <<ratios>> aspect ratios. The number of objectness scores
    for each anchor is <<per>>. Anchors that cross the image's border count too.
  zh: |
    RPN 作用于 $<<rows * stride>> \times <<cols * stride>>$ 图像的特征图，特征图的步幅为 <<stride>>。
    锚框有 <<scales>> 种尺度，每种尺度有 <<ratios>> 种宽高比。每个锚框用 <<per>> 个输出值表示是否含有目标。
    越过图像边界的锚框也计入。
steps:
  k: scales * ratios
  offsets: 4
parts:
  anchors:
    kind: integer
    ask:
      en: How many anchors does the image have?
      zh: 这幅图像共有多少个锚框？
    answer: detection.anchors(rows, cols, k)
    solution:
      en: |
        The map is $<<rows>> \times <<cols>>$, so
        $kHW = (<<scales>> \cdot <<ratios>>) \cdot <<rows>> \cdot <<cols>> = <<answer>>$.
      zh: |
        特征图为 $<<rows>> \times <<cols>>$，
        故 $kHW = (<<scales>> \cdot <<ratios>>) \cdot <<rows>> \cdot <<cols>> = <<answer>>$。
  outputs:
    kind: integer
    ask:
      en: How many values does the RPN output in all, for objectness and box regression?
      zh: RPN 的目标性得分与边界框回归一共输出多少个数值？
    answer: anchors * (per + offsets)
    solution:
      en: 'Each anchor also has 4 box offsets: $<<anchors>> \cdot (<<per>> + 4) = <<answer>>$.'
      zh: 每个锚框还有 4 个边界框偏移量：$<<anchors>> \cdot (<<per>> + 4) = <<answer>>$。
mistakes:
  anchors-one-per-place:
    k: 1
  anchors-shapes-added:
    k: scales + ratios
  roi-stride-ignored:
    anchors: anchors * stride**2
  anchors-one-offset:
    offsets: 1
