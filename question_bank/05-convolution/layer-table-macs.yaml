topic: 5.conv-macs
difficulty: 3
given:
  size: {one_of: [24, 28, 32, 36]}
  k: {one_of: [3, 5]}
  c1: {one_of: [4, 6, 8]}
  c2: {one_of: [10, 12, 16]}
  rows: '[layers.conv(c1, k), layers.pool(), layers.conv(c2, 3), layers.fc(10)]'
text:
  en: |
    A network takes one $3 \times <<size>> \times <<size>>$ image through these layers, flattening the last map for
    the FC layer. Count multiply-adds (MACs): one multiplication with its addition is one MAC. Biases, activations
    and pooling cost nothing.

    <<show.numbered(rows)>>
  zh: |
    某网络用下列各层处理一幅 $3 \times <<size>> \times <<size>>$ 的图像，最后的特征图展平后送入全连接层。
    计算量以乘加次数（MAC）计：一次乘法连同一次加法记为 1 次；偏置、激活函数和池化不计。

    <<show.numbered(rows)>>
steps:
  side:
    for: i, row in rows[:3]
    start: size
    value: conv.output_size(side[i - 1], row.kernel, row.stride, row.pad)
    solution:
      en: |
        Width after layer <<i>>:
        $\lfloor (<<side[i - 1]>> + 2 \cdot <<row.pad>> - <<row.kernel>>) / <<row.stride>> \rfloor + 1 = <<side[i]>>$
      zh: |
        第 <<i>> 层的输出宽度：
        $\lfloor (<<side[i - 1]>> + 2 \cdot <<row.pad>> - <<row.kernel>>) / <<row.stride>> \rfloor + 1 = <<side[i]>>$
parts:
  first:
    kind: integer
    ask:
      en: How many MACs does layer 1 take?
      zh: 第 1 层需要多少次乘加？
    answer: conv.macs(3, c1, k, side[1])
    solution: $H' W' C_{\mathrm{out}} \cdot K^2 C_{\mathrm{in}} = <<side[1]>>^2 \cdot <<c1>> \cdot <<k>>^2 \cdot 3 = <<answer>>$
  third:
    kind: integer
    ask:
      en: How many MACs does layer 3 take?
      zh: 第 3 层需要多少次乘加？
    answer: conv.macs(c1, c2, 3, side[3])
    solution: $<<side[3]>>^2 \cdot <<c2>> \cdot 3^2 \cdot <<c1>> = <<answer>>$
  total:
    kind: integer
    ask:
      en: How many MACs does the whole network take?
      zh: 整个网络需要多少次乘加？
    answer: first + third + c2 * side[3]**2 * 10
    solution:
      en: |
        The FC layer uses each weight once, so the total is
        $<<first>> + <<third>> + <<c2>> \cdot <<side[3]>>^2 \cdot 10 = <<answer>>$.
      zh: |
        全连接层的每个权重只用一次，
        故合计 $<<first>> + <<third>> + <<c2>> \cdot <<side[3]>>^2 \cdot 10 = <<answer>>$。
mistakes:
  macs-at-input-size:
    first: conv.macs(3, c1, k, size)
    third: conv.macs(c1, c2, 3, side[2])
  input-channels-omitted:
    first: first // 3
    third: third // c1
  macs-doubled:
    first: 2 * first
    third: 2 * third
    total: 2 * right(total)
  flattened-channels-only:
    total: first + third + c2 * 10
