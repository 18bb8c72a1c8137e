topic: 11.conv3d
difficulty: 2
shows: 11.conv3d
given:
  c_in: {one_of: [3, 8, 16]}
  c_out: {one_of: [32, 64]}
  frames: {one_of: [8, 12, 16]}
  size: {one_of: [28, 56, 112]}
  kt: {one_of: [3, 5]}
  k: {one_of: [3, 5, 7]}
  pad: k // 2
text:
  en: |
    A 3D convolution has <<c_out>> filters of size $<<kt>> \times <<k>> \times <<k>>$ (time, height, width). Its input is
    $<<c_in>> \times <<frames>> \times <<size>> \times <<size>>$ ($C \times T \times H \times W$). Along time the stride is 1,
    with no padding. Along height and width the stride is 2, with padding <<pad>> on each side. Sizes round down.
  zh: |
    某 3D 卷积层有 <<c_out>> 个 $<<kt>> \times <<k>> \times <<k>>$（时间、高、宽）的卷积核，输入为
    $<<c_in>> \times <<frames>> \times <<size>> \times <<size>>$（$C \times T \times H \times W$）。时间维步幅为 1，不填充；
    高和宽方向步幅为 2，每侧填充 <<pad>>。尺寸向下取整。
steps:
  length:
    value: conv.output_size(frames, kt)
    solution: $T' = <<frames>> - <<kt>> + 1 = <<length>>$
  side:
    value: conv.output_size(size, k, 2, pad)
    solution: $H' = W' = \lfloor (<<size>> + 2 \cdot <<pad>> - <<k>>) / 2 \rfloor + 1 = <<side>>$
parts:
  output:
    kind: shape
    ask:
      en: What is the output's shape, as $C \times T \times H \times W$?
      zh: 输出的形状是什么？按 $C \times T \times H \times W$ 作答。
    answer: (c_out, length, side, side)
    solution:
      en: Each filter gives one channel, so the shape is <<answer>>.
      zh: 每个卷积核产生一个通道，故形状为 <<answer>>。
  weights:
    kind: integer
    ask: {en: 'How many weights does the layer have, without biases?', zh: 该层共有多少个权重（不含偏置）？}
    answer: video.conv3d_params(c_in, c_out, kt, k, bias=false)
    solution: $K_t K^2 C_{\mathrm{in}} C_{\mathrm{out}} = <<kt>> \cdot <<k>>^2 \cdot <<c_in>> \cdot <<c_out>> = <<answer>>$
mistakes:
  spatial-stride-in-time:
    length: conv.output_size(frames, kt, 2)
  plus-one-dropped:
    length: length - 1
    side: side - 1
  kernel-time-omitted:
    weights: weights // kt
  input-channels-omitted:
    weights: weights // c_in
  biases-counted:
    weights: weights + c_out
