topic: 5.conv-macs
given:
  size: {between: [16, 40], step: 4}
  c_in: {one_of: [3, 4, 8]}
  c_out: {one_of: [10, 16, 20, 32]}
  kernel: {one_of: [3, 5]}
  pad: conv.same_pad(kernel)
text:
  en: |
    An input of shape $<<c_in>> \times <<size>> \times <<size>>$ ($C \times H \times W$) goes through <<c_out>>
    filters of size $<<kernel>> \times <<kernel>>$, with stride 2 and padding <<pad>> on each side. Sizes round
    down. Count multiply-adds (MACs): one multiplication with its addition is one MAC. Biases, activations and
    pooling cost nothing. Products with padded zeros count too.
  zh: |
    $<<c_in>> \times <<size>> \times <<size>>$（$C \times H \times W$）的输入经过 <<c_out>> 个 $<<kernel>> \times <<kernel>>$ 的卷积核，
    步幅为 2，每侧填充 <<pad>>，尺寸向下取整。计算量以乘加次数（MAC）计：一次乘法连同一次加法记为 1 次；
    偏置、激活函数和池化不计。与填充的 0 相乘也计入。
parts:
  side:
    kind: integer
    ask:
      en: How wide is the output?
      zh: 输出的宽度是多少？
    answer: conv.output_size(size, kernel, 2, pad)
    solution: $\lfloor (<<size>> + 2 \cdot <<pad>> - <<kernel>>) / 2 \rfloor + 1 = <<answer>>$
  each:
    kind: integer
    ask:
      en: How many MACs does one output value take?
      zh: 计算一个输出值需要多少次乘加？
    answer: kernel**2 * c_in
    solution: $K^2 C_{\mathrm{in}} = <<kernel>>^2 \cdot <<c_in>> = <<answer>>$
  total:
    kind: integer
    ask:
      en: How many MACs does the whole layer take?
      zh: 整层需要多少次乘加？
    answer: side**2 * c_out * each
    solution: $H' W' C_{\mathrm{out}} \cdot K^2 C_{\mathrm{in}} = <<side>>^2 \cdot <<c_out>> \cdot <<each>> = <<answer>>$
mistakes:
  plus-one-dropped:
    side: side - 1
  input-channels-omitted:
    each: kernel**2
  macs-doubled:
    each: 2 * each
  macs-at-input-size:
    total: size**2 * c_out * each
