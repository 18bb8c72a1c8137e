topic: 5.conv-variants
shows: [5.conv-variants]
given:
  c_in: {one_of: [16, 32, 48, 64]}
  c_out: {one_of: [80, 96, 128]}
  kernel: {one_of: [3, 5]}
  groups: {one_of: [2, 4, 8]}
text:
  en: |
    A layer takes <<c_in>> channels to <<c_out>> channels with $<<kernel>> \times <<kernel>>$ kernels. Count
    weights only, without biases.
  zh: 某层用 $<<kernel>> \times <<kernel>>$ 的卷积核把 <<c_in>> 个通道变为 <<c_out>> 个通道。只计权重，不计偏置。
parts:
  standard:
    kind: integer
    ask:
      en: How many weights does it have as an ordinary convolution?
      zh: 若为普通卷积，有多少个权重？
    answer: conv.params(c_in, c_out, kernel, bias=false)
    solution: $K^2 C_{\mathrm{in}} C_{\mathrm{out}} = <<kernel>>^2 \cdot <<c_in>> \cdot <<c_out>> = <<answer>>$
  grouped:
    kind: integer
    ask:
      en: How many as a grouped convolution with <<groups>> groups?
      zh: 若为分成 <<groups>> 组的分组卷积，有多少个权重？
    answer: standard // groups
    solution:
      en: |
        Each filter reads only its own group's <<c_in // groups>> channels:
        $<<standard>> / <<groups>> = <<answer>>$.
      zh: 每个卷积核只读取本组的 <<c_in // groups>> 个通道：$<<standard>> / <<groups>> = <<answer>>$。
  separable:
    kind: integer
    ask:
      en: |
        How many in all as a depthwise separable convolution, whose depthwise step has one kernel for each input
        channel?
      zh: 若为深度可分离卷积（逐通道卷积中每个输入通道对应一个卷积核），共有多少个权重？
    answer: conv.separable_params(c_in, c_out, kernel)
    solution:
      en: |
        The depthwise step and the $1 \times 1$ step have
        $<<kernel>>^2 \cdot <<c_in>> + <<c_in>> \cdot <<c_out>> = <<answer>>$.
      zh: 逐通道卷积与 $1 \times 1$ 卷积合计 $<<kernel>>^2 \cdot <<c_in>> + <<c_in>> \cdot <<c_out>> = <<answer>>$。
mistakes:
  biases-counted:
    standard: standard + c_out
    grouped: right(grouped) + c_out
    separable: separable + c_in + c_out
  groups-divided-twice:
    grouped: standard // groups**2
  pointwise-step-omitted:
    separable: kernel**2 * c_in
