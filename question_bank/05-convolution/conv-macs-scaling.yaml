topic: 5.conv-macs
given:
  before: {between: [2, 12]}
  zoom: {between: [2, 4]}
  widen: {between: [2, 5], except: [zoom]}
parts:
  after:
    kind: integer
    ask:
      en: |
        A conv layer that keeps the size of its input takes $<<before>> \times 10^6$ multiply-adds. The input's
        height and width are each multiplied by <<zoom>>, and the input and output channels by <<widen>>. The kernel
        size stays the same. The layer now takes $n \times 10^6$ multiply-adds. Find $n$.
      zh: |
        某卷积层保持特征图尺寸不变，需要 $<<before>> \times 10^6$ 次乘加。现将输入的高和宽都变为原来的 <<zoom>> 倍，
        输入、输出通道数都变为原来的 <<widen>> 倍，核尺寸不变。此时需要 $n \times 10^6$ 次乘加，求 $n$。
    answer: before * zoom**2 * widen**2
    solution:
      en: |
        The cost is $HW \cdot K^2 C_{\mathrm{in}} C_{\mathrm{out}}$, so
        $n = <<before>> \cdot <<zoom>>^2 \cdot <<widen>>^2 = <<answer>>$.
      zh: |
        计算量为 $HW \cdot K^2 C_{\mathrm{in}} C_{\mathrm{out}}$，
        故 $n = <<before>> \cdot <<zoom>>^2 \cdot <<widen>>^2 = <<answer>>$。
mistakes:
  scaled-one-side-only:
    after: before * zoom * widen**2
  scaled-one-channel-count:
    after: before * zoom**2 * widen
  macs-positions-omitted:
    after: before * widen**2
