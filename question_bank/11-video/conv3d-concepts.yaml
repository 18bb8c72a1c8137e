topic: 11.conv3d
difficulty: 2
about:
  en: 3D convolution on video
  zh: 视频上的 3D 卷积
facts:
  slides-in-time:
    says:
      en: A filter slides along the time axis as well as the height and width.
      zh: 卷积核除沿高和宽之外，也沿时间滑动。
    why:
      en: Time is the third axis of the convolution.
      zh: 时间就是卷积的第三个维度。
  gradual:
    says:
      en: Stacking the layers combines information over ever longer spans of time.
      zh: 多层堆叠后，能逐步融合更长时间内的信息。
    why:
      en: The temporal receptive field grows layer by layer.
      zh: 时间维上的感受野逐层增大。
  any-moment:
    says:
      en: A filter can detect a motion at any time in the clip.
      zh: 同一卷积核能检测切片中任何时刻的同种运动。
    why:
      en: Its weights are shared across time.
      zh: 卷积核的权重在时间上共享。
  costlier:
    says:
      en: Other things being equal, it costs more than a 2D convolution.
      zh: 其他设置相同时，计算量比 2D 卷积大。
    why:
      en: Each output sums over several frames instead of one.
      zh: 每个输出要对多帧求和，而不是一帧。
myths:
  third-is-colour:
    says:
      en: The third axis along which a filter slides is that of the colour channels.
      zh: 卷积核滑动的第三个维度是颜色通道维。
    why:
      en: A filter covers the channels at once. It slides along time.
      zh: 卷积核一次覆盖全部通道，滑动的第三个维度是时间。
    contradicts: slides-in-time
  weights-grow:
    says:
      en: A layer needs more weights when the clip has more frames.
      zh: 切片的帧数越多，卷积层所需要的权重就越多。
    why:
      en: The weights are shared across time, so the clip's length does not matter.
      zh: 权重在时间上共享，其数量与切片长度无关。
    contradicts: [any-moment]
  needs-flow:
    says:
      en: It can learn motion only if optical flow is part of its input.
      zh: 只有在输入中加入光流，它才能学到运动。
    why:
      en: It learns motion from RGB frames, by comparing neighbouring ones.
      zh: 它通过比较相邻的 RGB 帧就能学到运动。
  equal-sides:
    says:
      en: A filter's temporal size has to be equal to its height and width.
      zh: 卷积核的时间尺寸要与它的高和宽相等。
    why:
      en: 'The sizes are independent: $3 \times 7 \times 7$ is a common choice.'
      zh: 三个尺寸可以分别选取，例如常用的 $3 \times 7 \times 7$。
  collapses:
    says:
      en: The first layer's output no longer has an axis for time.
      zh: 经过第一层之后，特征就不再有时间维了。
    why:
      en: The output is $C \times T' \times H' \times W'$, and later layers go on mixing time.
      zh: 输出为 $C \times T' \times H' \times W'$，后续各层继续融合时间信息。
    contradicts: [gradual, slides-in-time]
