topic: 6.memory
given:
  size: {one_of: [64, 96, 128]}
  c1: {one_of: [16, 24, 32]}
  c3: {one_of: [48, 64, 80]}
  batch: {one_of: [8, 16, 32]}
  rows: '[layers.conv(c1, 5, 2, 2), layers.pool(), layers.conv(c3, 3, 1, 1)]'
text:
  en: |
    A batch of <<batch>> images, each $3 \times <<size>> \times <<size>>$, goes through these layers in float32.
    Padding is on each side, and sizes round down. 1 KiB is $2^{10}$ bytes and 1 MiB is $2^{20}$ bytes.

    <<show.numbered(rows)>>
  zh: |
    <<batch>> 幅 $3 \times <<size>> \times <<size>>$ 的图像组成一个批量，依次经过下列各层，数值均以 float32 存储。
    填充指每侧的填充量，尺寸向下取整。1 KiB 为 $2^{10}$ 字节，1 MiB 为 $2^{20}$ 字节。

    <<show.numbered(rows)>>
steps:
  side:
    for: i, row in rows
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
  values:
    kind: integer
    ask:
      en: How many values do the three layers' outputs hold together, for one image?
      zh: 对一幅图像，三层的输出共含多少个数值？
    answer: c1 * side[1]**2 + c1 * side[2]**2 + c3 * side[3]**2
    solution: $<<c1>> \cdot <<side[1]>>^2 + <<c1>> \cdot <<side[2]>>^2 + <<c3>> \cdot <<side[3]>>^2 = <<answer>>$
  activations:
    kind: bytes
    unit: MiB
    places: 2
    ask:
      en: How much memory do these outputs and their gradients take, for the whole batch?
      zh: 整个批量的上述输出连同其梯度共需多少显存？
    answer: 2 * batch * values * 4
    solution:
      en: 'Gradients double the figure: $2 \cdot <<batch>> \cdot <<values>> \cdot 4 / 2^{20} = <<answer>>$.'
      zh: 计入梯度后加倍：$2 \cdot <<batch>> \cdot <<values>> \cdot 4 / 2^{20} = <<answer>>$。
  weights:
    kind: bytes
    unit: KiB
    places: 2
    ask:
      en: How much memory do the weights take, without biases or gradients?
      zh: 权重需要多少显存（不计偏置和梯度）？
    answer: 4 * layers.total_params((3, size, size), rows, bias=false)
    solution:
      en: |
        The batch plays no part:
        $(5^2 \cdot 3 \cdot <<c1>> + 3^2 \cdot <<c1>> \cdot <<c3>>) \cdot 4 / 2^{10} = <<answer>>$.
      zh: |
        权重与批量大小无关：
        $(5^2 \cdot 3 \cdot <<c1>> + 3^2 \cdot <<c1>> \cdot <<c3>>) \cdot 4 / 2^{10} = <<answer>>$。
mistakes:
  memory-pool-outputs-omitted:
    values: values - c1 * side[2]**2
  memory-gradients-omitted:
    activations: activations / 2
  batch-omitted:
    activations: activations / batch
  counted-values:
    activations: activations / 4
    weights: weights / 4
  decimal-units:
    activations: activations * 2**20 / 10**6
    weights: weights * 1.024
