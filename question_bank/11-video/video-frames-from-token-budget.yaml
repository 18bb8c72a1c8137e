topic: 11.video-transformer
difficulty: 2
given:
  pt: {one_of: [2, 4]}
  patch: {one_of: [16, 32]}
  across: {one_of: [4, 6, 7, 8]}
  size: across * patch
  along: {between: [3, 16]}
  budget: along * across**2
parts:
  frames:
    kind: integer
    as: choice
    ask:
      en: A video Transformer makes one token from each non-overlapping $<<pt>> \times <<patch>> \times <<patch>>$ patch (time, height, width). A clip whose frames are $<<size>> \times <<size>>$ pixels gives <<budget>> tokens, not counting CLS. How many frames does it have?
      zh: 某视频 Transformer 把视频切片划分为互不重叠的时空块，每块大小为 $<<pt>> \times <<patch>> \times <<patch>>$（时间、高、宽），对应一个词元。某视频切片每帧为 $<<size>> \times <<size>>$，共得到 <<budget>> 个词元（不含 CLS）。该切片有多少帧？
    answer: budget // across**2 * pt
    solution:
      en: From $\frac{T}{<<pt>>} \cdot (<<size>> / <<patch>>)^2 = <<budget>>$, $T = <<budget>> \cdot <<pt>> / <<across>>^2 = <<answer>>$.
      zh: 由 $\frac{T}{<<pt>>} \cdot (<<size>> / <<patch>>)^2 = <<budget>>$ 得 $T = <<budget>> \cdot <<pt>> / <<across>>^2 = <<answer>>$。
mistakes:
  patch-time-ignored:
    frames: frames // pt
  video-patches-one-side:
    frames: frames * across
