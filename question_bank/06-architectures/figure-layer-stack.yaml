topic: 6.param-count
difficulty: 2
given:
  net: {sample: 'layers.random_net(4, sizes=[28, 32, 48], filters=[8, 16, 32], fc=1)'}
text:
  en: |
    In this network, $K$ is the kernel size, $S$ the stride and $P$ the padding on each side. Shapes are
    $C \times H \times W$, sizes round down, and the last feature map is flattened for the FC layer, which has biases.
    <<plot.layer_stack(net.input, net.layers)>>
  zh: |
    下图的网络中，$K$ 为核尺寸，$S$ 为步幅，$P$ 为每侧的填充量。形状按 $C \times H \times W$ 给出，尺寸向下取整，
    最后的特征图展平后送入带偏置的全连接层。
    <<plot.layer_stack(net.input, net.layers)>>
steps:
  map:
    for: i, row in net.layers[:4]
    start: net.input
    value: layers.output_shape(map[i - 1], row)
    solution: $H_<<i>> = \lfloor (<<map[i - 1][1]>> + 2 \cdot <<row.pad>> - <<row.kernel>>) / <<row.stride>> \rfloor + 1 = <<map[i][1]>>$
  classes: net.layers[-1].filters
parts:
  second:
    kind: shape
    points: 1
    ask:
      en: What is the shape of layer 2's output, as $C \times H \times W$?
      zh: 第 2 层输出的形状是什么？按 $C \times H \times W$ 作答。
    answer: map[2]
  fourth:
    kind: shape
    ask:
      en: What is the shape of layer 4's output, as $C \times H \times W$?
      zh: 第 4 层输出的形状是什么？按 $C \times H \times W$ 作答。
    answer: map[4]
    solution: <<plot.layer_stack(net.input, net.layers, shapes=true)>>
  head:
    kind: integer
    ask: {en: 'How many parameters does the FC layer have?', zh: 全连接层有多少个参数？}
    answer: layers.fc_params(prod(fourth), classes)
    solution: $(<<show.product(fourth)>> + 1) \cdot <<classes>> = <<answer>>$
mistakes:
  biases-omitted:
    head: prod(fourth) * classes
  flattened-channels-only:
    head: layers.fc_params(fourth[0], classes)
