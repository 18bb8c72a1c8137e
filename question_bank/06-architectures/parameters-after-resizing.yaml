topic: 6.param-count
difficulty: 3
tests: [5.conv-vs-fc]
given:
  in_convs: {between: [18000, 90000], step: 9000}
  in_fc: {between: [8000, 40000], step: 4000}
  zoom: {between: [2, 3]}
  widen: {between: [2, 4]}
text:
  en: |
    A network's conv layers have <<in_convs>> weights. Its last feature map is flattened into one FC layer, which
    has <<in_fc>> weights and gives the class scores. There are no biases. Each change below starts from this
    network.
  zh: |
    某网络的各卷积层共有 <<in_convs>> 个权重。最后的特征图展平后送入唯一的全连接层，该层有 <<in_fc>> 个权重，
    输出类别得分。各层均无偏置。下列改动都以原网络为起点。
parts:
  larger:
    kind: integer
    ask:
      en: |
        The network is rebuilt for larger images, so that every map's height and width are multiplied by
        <<zoom>>. How many weights does it have?
      zh: 为适应更大的图像而重建网络，使每张特征图的高和宽都变为原来的 <<zoom>> 倍。网络共有多少个权重？
    answer: in_convs + in_fc * zoom**2
    solution:
      en: |
        The conv layers are unchanged, and the FC layer has $<<zoom>>^2$ times the inputs:
        $<<in_convs>> + <<in_fc>> \cdot <<zoom>>^2 = <<answer>>$.
      zh: 卷积层不变，全连接层的输入变为 $<<zoom>>^2$ 倍：$<<in_convs>> + <<in_fc>> \cdot <<zoom>>^2 = <<answer>>$。
  wider:
    kind: integer
    ask:
      en: |
        Every map, including the input, gets <<widen>> times as many channels. How many weights does the network
        have?
      zh: 每张特征图（包括输入）的通道数都变为原来的 <<widen>> 倍。网络共有多少个权重？
    answer: in_convs * widen**2 + in_fc * widen
    solution:
      en: |
        A conv layer's inputs and outputs both grow, but only the FC layer's inputs do:
        $<<in_convs>> \cdot <<widen>>^2 + <<in_fc>> \cdot <<widen>> = <<answer>>$.
      zh: |
        卷积层的输入、输出通道都增加，全连接层只有输入增加：
        $<<in_convs>> \cdot <<widen>>^2 + <<in_fc>> \cdot <<widen>> = <<answer>>$。
mistakes:
  conv-weights-per-position:
    larger: (in_convs + in_fc) * zoom**2
  scaled-one-side-only:
    larger: in_convs + in_fc * zoom
  scaled-one-channel-count:
    wider: (in_convs + in_fc) * widen
