topic: 6.alexnet
shows: [6.alexnet]
given:
  kernel: {one_of: [7, 9, 11]}
  stride: {one_of: [2, 4]}
  filters: {one_of: [48, 64, 96]}
  size: {one_of: [131, 163, 195, 227]}
  rows: '[layers.conv(filters, kernel, stride), layers.pool(3, 2)]'
text:
  en: |
    A network in the style of AlexNet begins with these layers, on a $3 \times <<size>> \times <<size>>$ image.
    Sizes round down. Give shapes as $C \times H \times W$.

    <<show.numbered(rows)>>
  zh: |
    某 AlexNet 式网络的输入为 $3 \times <<size>> \times <<size>>$ 的图像，开头两层如下。尺寸向下取整，
    形状按 $C \times H \times W$ 作答。

    <<show.numbered(rows)>>
parts:
  convolved:
    kind: shape
    ask:
      en: What is the shape of layer 1's output?
      zh: 第 1 层输出的形状是什么？
    answer: layers.output_shape((3, size, size), rows[0])
    solution:
      en: $\lfloor (<<size>> - <<kernel>>) / <<stride>> \rfloor + 1 = <<convolved[1]>>$, so the shape is <<answer>>.
      zh: $\lfloor (<<size>> - <<kernel>>) / <<stride>> \rfloor + 1 = <<convolved[1]>>$，故形状为 <<answer>>。
  pooled:
    kind: shape
    ask:
      en: What is the shape of layer 2's output?
      zh: 第 2 层输出的形状是什么？
    answer: layers.output_shape(convolved, rows[1])
    solution:
      en: |
        The windows overlap: $\lfloor (<<convolved[1]>> - 3) / 2 \rfloor + 1 = <<pooled[1]>>$, so the shape is
        <<answer>>.
        <<plot.layer_stack((3, size, size), rows, shapes=true)>>
      zh: |
        池化窗口有重叠：$\lfloor (<<convolved[1]>> - 3) / 2 \rfloor + 1 = <<pooled[1]>>$，故形状为 <<answer>>。
        <<plot.layer_stack((3, size, size), rows, shapes=true)>>
  total:
    kind: integer
    ask:
      en: How many parameters do the two layers have together, biases included?
      zh: 这两层共有多少个参数（含偏置）？
    answer: conv.params(3, filters, kernel)
    solution:
      en: Pooling has none, so there are $(<<kernel>>^2 \cdot 3 + 1) \cdot <<filters>> = <<answer>>$.
      zh: 池化层没有参数，故共有 $(<<kernel>>^2 \cdot 3 + 1) \cdot <<filters>> = <<answer>>$ 个。
mistakes:
  plus-one-dropped:
    convolved: (filters, convolved[1] - 1, convolved[2] - 1)
    pooled: (filters, pooled[1] - 1, pooled[2] - 1)
  pool-given-parameters:
    total: total + conv.params(filters, filters, 3)
  biases-omitted:
    total: total - filters
  input-channels-omitted:
    total: conv.params(1, filters, kernel)
