topic: 11.non-local
difficulty: 2
tests: 11.non-local
given:
  channels: {one_of: [64, 128, 256]}
  frames: {one_of: [2, 4, 8]}
  side: {one_of: [5, 6, 7, 10, 14]}
parts:
  entries:
    kind: integer
    ask:
      en: A non-local block, with one head and no pooling, takes features of shape $<<channels>> \times <<frames>> \times <<side>> \times <<side>>$ ($C \times T \times H \times W$). How many entries does its space-time attention map have?
      zh: 某非局部模块（单头，不做池化）的输入特征形状为 $<<channels>> \times <<frames>> \times <<side>> \times <<side>>$（$C \times T \times H \times W$）。其时空注意力矩阵有多少个元素？
    answer: (frames * side**2)**2
    solution:
      en: There is one for each pair of positions, so $(THW)^2 = (<<frames>> \cdot <<side>>^2)^2 = <<answer>>$.
      zh: 每对位置对应一个元素，故共有 $(THW)^2 = (<<frames>> \cdot <<side>>^2)^2 = <<answer>>$ 个。
mistakes:
  non-local-within-frames:
    entries: frames * side**4
