topic: 5.conv-params
difficulty: 1
given:
  c_in: {one_of: [3, 6, 8, 16, 24]}
  c_out: {one_of: [10, 20, 32, 48, 64]}
  kernel: {one_of: [3, 5, 7]}
  size: {one_of: [28, 32, 56]}
text:
  en: |
    A conv layer applies <<c_out>> filters of size $<<kernel>> \times <<kernel>>$, with biases, to an input of
    shape $<<c_in>> \times <<size>> \times <<size>>$ ($C \times H \times W$). The stride is 1 and there is no
    padding.
  zh: |
    某卷积层用 <<c_out>> 个 $<<kernel>> \times <<kernel>>$ 的卷积核（带偏置）处理 $<<c_in>> \times <<size>> \times <<size>>$（$C \times H \times W$）的输入，
    步幅为 1，无填充。
parts:
  per_filter:
    kind: integer
    ask:
      en: How many parameters does one filter have, counting its bias?
      zh: 一个卷积核有多少个参数（含偏置）？
    answer: conv.params(c_in, 1, kernel)
    solution: $K^2 C_{\mathrm{in}} + 1 = <<kernel>>^2 \cdot <<c_in>> + 1 = <<answer>>$
  total:
    kind: integer
    ask:
      en: How many parameters does the layer have?
      zh: 该层共有多少个参数？
    answer: per_filter * c_out
    solution:
      en: All positions share the filters, so there are $<<per_filter>> \cdot <<c_out>> = <<answer>>$.
      zh: 所有位置共享卷积核，故共有 $<<per_filter>> \cdot <<c_out>> = <<answer>>$ 个。
mistakes:
  input-channels-omitted:
    per_filter: kernel**2 + 1
  biases-omitted:
    per_filter: per_filter - 1
  bias-per-input-channel:
    per_filter: (kernel**2 + 1) * c_in
  conv-weights-per-position:
    total: total * (size - kernel + 1)**2
