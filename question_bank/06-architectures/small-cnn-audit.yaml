topic: 6.memory
difficulty: 3
minutes: 14
given:
  size: {one_of: [32, 40, 48, 64]}
  k1: {one_of: [3, 5]}
  k3: {one_of: [3, 5]}
  c1: {one_of: [8, 16]}
  c3: {one_of: [24, 32]}
  batch: {one_of: [16, 32, 64]}
  rows: '[layers.conv(c1, k1, 1, k1 // 2), layers.pool(), layers.conv(c3, k3), layers.pool(), layers.fc(10)]'
text:
  en: |
    A CNN takes a $3 \times <<size>> \times <<size>>$ image ($C \times H \times W$) through the layers below.
    Padding is on each side. The last map is flattened for the FC layer, and the conv and FC layers have biases. A
    ReLU after each convolution works in place and takes no memory.

    <<show.numbered(rows)>>
  zh: |
    某 CNN 的输入是 $3 \times <<size>> \times <<size>>$（$C \times H \times W$）的图像，各层如下表。
    填充指每侧的填充量。最后的特征图展平后送入全连接层，卷积层和全连接层都带偏置。每个卷积之后的 ReLU 原地计算，
    不另占显存。

    <<show.numbered(rows)>>
steps:
  side_1:
    value: conv.output_size(size, k1, 1, k1 // 2)
    solution:
      en: 'Layer 1: $<<size>> + 2 \cdot <<k1 // 2>> - <<k1>> + 1 = <<side_1>>$.'
      zh: 第 1 层：$<<size>> + 2 \cdot <<k1 // 2>> - <<k1>> + 1 = <<side_1>>$。
  side_3:
    value: conv.output_size(map_2[1], k3)
    solution:
      en: 'Layer 3: $<<map_2[1]>> - <<k3>> + 1 = <<side_3>>$.'
      zh: 第 3 层：$<<map_2[1]>> - <<k3>> + 1 = <<side_3>>$。
  jump: '[1, 1, 2, 2]'
  field:
    for: i, row in rows[:4]
    start: 1
    value: field[i - 1] + (row.kernel - 1) * jump[i - 1]
    solution: $l_<<i>> = <<field[i - 1]>> + (<<row.kernel>> - 1) \cdot <<jump[i - 1]>> = <<field[i]>>$
  in_convs:
    value: conv.params(3, c1, k1) + conv.params(c1, c3, k3)
    solution:
      en: |
        Conv layers:
        $(<<k1>>^2 \cdot 3 + 1) \cdot <<c1>> + (<<k3>>^2 \cdot <<c1>> + 1) \cdot <<c3>> = <<in_convs>>$.
      zh: 卷积层：$(<<k1>>^2 \cdot 3 + 1) \cdot <<c1>> + (<<k3>>^2 \cdot <<c1>> + 1) \cdot <<c3>> = <<in_convs>>$。
  in_fc:
    value: layers.fc_params(prod(map_4), 10)
    solution:
      en: 'FC layer: $(<<show.product(map_4)>> + 1) \cdot 10 = <<in_fc>>$.'
      zh: 全连接层：$(<<show.product(map_4)>> + 1) \cdot 10 = <<in_fc>>$。
parts:
  map_2:
    kind: shape
    ask:
      en: What is the shape of layer 2's output, as $C \times H \times W$?
      zh: 第 2 层输出的形状是什么？按 $C \times H \times W$ 作答。
    answer: layers.output_shape((c1, side_1, side_1), rows[1])
    solution:
      en: 'The pool halves the side and keeps the channels: <<answer>>.'
      zh: 池化使边长减半、通道数不变，故为 <<answer>>。
  map_4:
    kind: shape
    ask:
      en: What is the shape of layer 4's output?
      zh: 第 4 层输出的形状是什么？
    answer: layers.output_shape((c3, side_3, side_3), rows[3])
    solution:
      en: 'The pool halves the side again: <<answer>>.'
      zh: 池化再使边长减半，故为 <<answer>>。
  seen:
    kind: integer
    ask:
      en: What is the side of the receptive field, on the input image, of a unit near the centre of layer 4's output?
      zh: 第 4 层输出中靠近中心的单元，相对于输入图像的感受野边长是多少？
    answer: field[4]
    solution:
      en: Each layer adds its kernel size less 1, times the product of the earlier strides. The side is <<answer>>.
      zh: 每层的增量等于核尺寸减 1，再乘以此前各层步幅之积，故边长为 <<answer>>。
  parameters:
    kind: integer
    points: 3
    lines: 4
    ask:
      en: How many parameters does the network have?
      zh: 整个网络有多少个参数？
    answer: in_convs + in_fc
    solution:
      en: Pooling has none, so there are $<<in_convs>> + <<in_fc>> = <<answer>>$.
      zh: 池化层没有参数，故共有 $<<in_convs>> + <<in_fc>> = <<answer>>$ 个。
  values:
    kind: integer
    lines: 3
    ask:
      en: How many values do the outputs of all five layers hold together, for one image? Leave out the image itself.
      zh: 对一幅图像，五层的输出共含多少个数值？不计图像本身。
    answer: c1 * side_1**2 + prod(map_2) + c3 * side_3**2 + prod(map_4) + 10
    solution: |
      $<<c1>> \cdot <<side_1>>^2 + <<c1>> \cdot <<map_2[1]>>^2 + <<c3>> \cdot <<side_3>>^2
      + <<c3>> \cdot <<map_4[1]>>^2 + 10 = <<answer>>$
  total:
    kind: bytes
    unit: MiB
    places: 2
    ask:
      en: |
        A forward pass on a batch of <<batch>> images keeps those outputs and the parameters in float32, with no
        gradients. How much memory do they take? 1 MiB is $2^{20}$ bytes.
      zh: |
        对 <<batch>> 幅图像的批量做前向传播，以 float32 保存上述输出和全部参数，不含梯度。
        共需多少显存？1 MiB 为 $2^{20}$ 字节。
    answer: 4 * (batch * values + parameters)
    solution:
      en: |
        The images share the parameters:
        $4 \cdot (<<batch>> \cdot <<values>> + <<parameters>>) / 2^{20} = <<answer>>$.
      zh: 各图像共用一份参数：$4 \cdot (<<batch>> \cdot <<values>> + <<parameters>>) / 2^{20} = <<answer>>$。
mistakes:
  padded-one-side:
    side_1: size + k1 // 2 - k1 + 1
  field-strides-ignored:
    jump: '[1, 1, 1, 1]'
  field-own-stride-included:
    jump: '[1, 2, 2, 4]'
  biases-omitted:
    in_convs: in_convs - c1 - c3
    in_fc: in_fc - 10
  flattened-channels-only:
    in_fc: layers.fc_params(c3, 10)
  memory-pool-outputs-omitted:
    values: values - prod(map_2) - prod(map_4)
  batch-omitted:
    total: 4 * (values + parameters)
  counted-values:
    total: total / 4
  decimal-units:
    total: total * 2**20 / 10**6
