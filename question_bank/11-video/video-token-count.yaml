topic: 11.video-transformer
difficulty: 2
given:
  frames: {one_of: [8, 16, 32]}
  pt: {one_of: [2, 4]}
  patch: {one_of: [8, 16]}
  across: {between: [5, 14]}
  size: across * patch
  d: {one_of: [96, 128, 192]}
text:
  en: |
    A video Transformer cuts an RGB clip of <<frames>> frames, each $<<size>> \times <<size>>$, into non-overlapping patches of
    $<<pt>> \times <<patch>> \times <<patch>>$ (time, height, width). Each patch becomes one token, and one CLS token is added.
  zh: |
    某视频 Transformer 把 <<frames>> 帧、每帧 $<<size>> \times <<size>>$ 的 RGB 视频切片划分为互不重叠的时空块，
    每块大小为 $<<pt>> \times <<patch>> \times <<patch>>$（时间、高、宽）。每块成为一个词元，另加一个 CLS 词元。
steps:
  patches:
    value: video.tokens(frames, size, size, pt, patch)
    solution: $\frac{T}{t} \cdot \frac{H}{p} \cdot \frac{W}{p} = \frac{<<frames>>}{<<pt>>} \cdot \frac{<<size>>}{<<patch>>} \cdot \frac{<<size>>}{<<patch>>} = <<patches>>$
parts:
  tokens:
    kind: integer
    ask: {en: 'How many tokens are there, CLS included?', zh: 包括 CLS 在内，共有多少个词元？}
    answer: patches + 1
    solution: $<<patches>> + 1 = <<answer>>$
  weights:
    kind: integer
    ask:
      en: How many weights, without biases, does the linear patch embedding need for tokens of width <<d>>?
      zh: 若词元的维数为 <<d>>，时空块的线性嵌入层有多少个权重（不含偏置）？
    answer: video.conv3d_params(3, d, pt, patch, bias=false)
    solution:
      en: A patch holds $3tp^2$ values, so there are $3 \cdot <<pt>> \cdot <<patch>>^2 \cdot <<d>> = <<answer>>$ weights.
      zh: 每块含 $3tp^2$ 个数值，故权重数为 $3 \cdot <<pt>> \cdot <<patch>>^2 \cdot <<d>> = <<answer>>$。
mistakes:
  patch-time-ignored:
    patches: patches * pt
  video-patches-one-side:
    patches: patches // across
  class-token-omitted:
    tokens: patches
  patch-frames-omitted:
    weights: weights // pt
  patch-colours-omitted:
    weights: weights // 3
