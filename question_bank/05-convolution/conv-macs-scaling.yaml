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
        A conv layer that keeps the size of its input takes <<before>> million multiply-adds. The input's height
        and width are each multiplied by <<zoom>>, and the input and output channels are each multiplied by
        <<widen>>. How many million multiply-adds does it take now?
      zh: |
        某卷积层保持特征图尺寸不变，需要 $<<before>> \times 10^6$ 次乘加。现将输入的高和宽都变为原来的 <<zoom>> 倍，
        输入、输出通道数都变为原来的 <<widen>> 倍。此时需要多少次乘加（以 $10^6$ 次为单位）？
    answer: before * zoom**2 * widen**2
    solution:
      en: |
        The cost is $HW \cdot K^2 C_{\mathrm{in}} C_{\mathrm{out}}$, so it becomes
        $<<before>> \cdot <<zoom>>^2 \cdot <<widen>>^2 = <<answer>>$ million.
      zh: |
        计算量为 $HW \cdot K^2 C_{\mathrm{in}} C_{\mathrm{out}}$，
        故变为 $<<before>> \cdot <<zoom>>^2 \cdot <<widen>>^2 = <<answer>>$（单位为 $10^6$ 次）。
mistakes:
  scaled-one-side-only:
    after: before * zoom * widen**2
  scaled-one-channel-count:
    after: before * zoom**2 * widen
  macs-positions-omitted:
    after: before * widen**2
