topic: 6.param-count
difficulty: 2
given:
  net: {sample: 'layers.random_net(4, sizes=[28, 32], filters=[8, 16, 32], fc=1)'}
text:
  en: |
    A network takes a $<<net.input>>$ image ($C \times H \times W$) through the layers below. Padding is on each
    side, sizes round down, and the last feature map is flattened for the FC layer. Every conv and FC layer
    has biases.

    <<show.numbered(net.layers)>>
  zh: |
    某网络的输入是 $<<net.input>>$（$C \times H \times W$）的图像，各层如下表。填充指每侧的填充量，尺寸向下取整，
    最后的特征图展平后送入全连接层。卷积层和全连接层都带偏置。

    <<show.numbered(net.layers)>>
steps:
  side:
    for: i, row in net.layers[:4]
    start: net.input[1]
    value: conv.output_size(side[i - 1], row.kernel, row.stride, row.pad)
    solution:
      en: 'Layer <<i>>: $\lfloor (<<side[i - 1]>> + 2 \cdot <<row.pad>> - <<row.kernel>>) / <<row.stride>> \rfloor + 1 = <<side[i]>>$'
      zh: 第 <<i>> 层：$\lfloor (<<side[i - 1]>> + 2 \cdot <<row.pad>> - <<row.kernel>>) / <<row.stride>> \rfloor + 1 = <<side[i]>>$
  channels:
    for: i, row in net.layers[:4]
    start: net.input[0]
    value: row.filters if row.layer == 'conv' else channels[i - 1]
  convs: '[i for i, row in zip(range(1, 6), net.layers) if row.layer == "conv"]'
  per_conv:
    for: n, i in convs
    value: conv.params(channels[i - 1], channels[i], net.layers[i - 1].kernel)
    solution:
      en: 'Layer <<i>>: $(<<net.layers[i - 1].kernel>>^2 \cdot <<channels[i - 1]>> + 1) \cdot <<channels[i]>> = <<per_conv[n]>>$'
      zh: 第 <<i>> 层：$(<<net.layers[i - 1].kernel>>^2 \cdot <<channels[i - 1]>> + 1) \cdot <<channels[i]>> = <<per_conv[n]>>$
  classes: net.layers[-1].filters
parts:
  last_map:
    kind: shape
    ask:
      en: What is the shape of layer 4's output, as $C \times H \times W$?
      zh: 第 4 层输出的形状是什么？按 $C \times H \times W$ 作答。
    answer: (channels[4], side[4], side[4])
    solution:
      en: |
        The last convolution sets the channels, so the shape is <<answer>>.
        <<plot.layer_stack(net.input, net.layers, shapes=true)>>
      zh: |
        通道数由最后一个卷积层决定，故形状为 <<answer>>。
        <<plot.layer_stack(net.input, net.layers, shapes=true)>>
  in_convs:
    kind: integer
    ask:
      en: How many parameters do the conv layers have together?
      zh: 各卷积层共有多少个参数？
    answer: sum(per_conv)
    solution: $<<show.sum(per_conv)>> = <<answer>>$
  in_all:
    kind: integer
    ask:
      en: How many parameters does the whole network have?
      zh: 整个网络共有多少个参数？
    answer: in_convs + layers.fc_params(prod(last_map), classes)
    solution:
      en: Pooling has none, so $<<in_convs>> + (<<show.product(last_map)>> + 1) \cdot <<classes>> = <<answer>>$.
      zh: 池化层没有参数，故共有 $<<in_convs>> + (<<show.product(last_map)>> + 1) \cdot <<classes>> = <<answer>>$ 个。
mistakes:
  padded-one-side:
    side: (side[i - 1] + row.pad - row.kernel) // row.stride + 1
  biases-omitted:
    per_conv: conv.params(channels[i - 1], channels[i], net.layers[i - 1].kernel, bias=false)
    in_all: in_convs + prod(last_map) * classes
  input-channels-omitted:
    per_conv: conv.params(1, channels[i], net.layers[i - 1].kernel)
  flattened-channels-only:
    in_all: in_convs + layers.fc_params(last_map[0], classes)
