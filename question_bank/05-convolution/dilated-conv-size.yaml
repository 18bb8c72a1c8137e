topic: 5.conv-variants
shows: [5.conv-variants, conv-size-rule]
given:
  size: {between: [32, 64], step: 4}
  kernel: {one_of: [3, 5]}
  dilation: {between: [2, 5]}
  channels: {one_of: [4, 8, 16]}
text:
  en: |
    A dilated convolution has $<<kernel>> \times <<kernel>>$ kernels with dilation $d = <<dilation>>$: neighbouring
    taps are $d$ pixels apart, so $d = 1$ is an ordinary kernel. It has <<channels>> input and <<channels>> output
    channels, stride 1 and no padding. The input is $<<size>> \times <<size>>$. In general, kernel size $K$,
    padding $P$ and stride $S$ take a side $H$ to
    $$\lfloor (H + 2P - d(K - 1) - 1) / S \rfloor + 1$$
  zh: |
    某空洞卷积的卷积核为 $<<kernel>> \times <<kernel>>$，空洞率 $d = <<dilation>>$，
    即相邻采样点相距 $d$ 个像素（$d = 1$ 为普通卷积）。输入、输出均为 <<channels>> 个通道，步幅为 1，无填充，
    输入尺寸为 $<<size>> \times <<size>>$。一般地，核尺寸为 $K$、填充为 $P$、步幅为 $S$ 时，
    边长 $H$ 变为
    $$\lfloor (H + 2P - d(K - 1) - 1) / S \rfloor + 1$$
parts:
  span:
    kind: integer
    ask:
      en: How many pixels wide is the region that one kernel spans?
      zh: 一个卷积核所跨区域的宽度是多少个像素？
    answer: conv.dilated_span(kernel, dilation)
    solution: |
      $d(K - 1) + 1 = <<dilation>> \cdot <<kernel - 1>> + 1 = <<answer>>$
      <<plot.conv_window(span, kernel, dilation=dilation)>>
  side:
    kind: integer
    ask:
      en: How wide is the output?
      zh: 输出的宽度是多少？
    answer: conv.output_size(size, span)
    solution:
      en: 'The span takes the kernel size''s place: $<<size>> - <<span>> + 1 = <<answer>>$.'
      zh: 用跨度代替核尺寸：$<<size>> - <<span>> + 1 = <<answer>>$。
  weights:
    kind: integer
    ask:
      en: How many weights does the layer have, without biases?
      zh: 该层有多少个权重（不计偏置）？
    answer: conv.params(channels, channels, kernel, bias=false)
    solution:
      en: 'Dilation adds none: $<<kernel>>^2 \cdot <<channels>> \cdot <<channels>> = <<answer>>$.'
      zh: 空洞不增加权重：$<<kernel>>^2 \cdot <<channels>> \cdot <<channels>> = <<answer>>$。
mistakes:
  dilated-span-too-wide:
    span: dilation * kernel
  dilation-ignored:
    side: size - kernel + 1
  dilation-gaps-counted:
    weights: span**2 * channels**2
