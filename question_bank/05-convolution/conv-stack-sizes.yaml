topic: 5.conv-shape
given:
  size: {between: [56, 128], step: 4}
  first: {one_of: [5, 7]}
  pad: {between: [2, first // 2]}
  width: {one_of: [16, 24, 32]}
  second: {one_of: [3, 5]}
  rows: '[layers.conv(width, first, 2, pad), layers.conv(2 * width, second), layers.pool(3, 2), layers.conv(4 * width, 3, 2, 1)]'
text:
  en: |
    A $3 \times <<size>> \times <<size>>$ image goes through these layers. Padding is on each side, and sizes round
    down. Give shapes as $C \times H \times W$.

    <<show.numbered(rows)>>
  zh: |
    $3 \times <<size>> \times <<size>>$ 的图像依次经过下列各层。填充指每侧的填充量，尺寸向下取整。
    形状按 $C \times H \times W$ 作答。

    <<show.numbered(rows)>>
steps:
  side_2:
    value: conv.output_size(after_1[1], second)
    solution:
      en: 'Layer 2: $<<after_1[1]>> - <<second>> + 1 = <<side_2>>$.'
      zh: 第 2 层：$<<after_1[1]>> - <<second>> + 1 = <<side_2>>$。
parts:
  after_1:
    kind: shape
    ask:
      en: What is the shape of layer 1's output?
      zh: 第 1 层输出的形状是什么？
    answer: layers.output_shape((3, size, size), rows[0])
    solution:
      en: |
        $\lfloor (H + 2P - K) / S \rfloor + 1 = \lfloor (<<size>> + 2 \cdot <<pad>> - <<first>>) / 2 \rfloor + 1 = <<after_1[1]>>$,
        and each filter gives a channel: <<answer>>.
      zh: |
        $\lfloor (H + 2P - K) / S \rfloor + 1 = \lfloor (<<size>> + 2 \cdot <<pad>> - <<first>>) / 2 \rfloor + 1 = <<after_1[1]>>$，
        每个卷积核产生一个通道，故为 <<answer>>。
  after_3:
    kind: shape
    ask:
      en: What is the shape of layer 3's output?
      zh: 第 3 层输出的形状是什么？
    answer: layers.output_shape((2 * width, side_2, side_2), rows[2])
    solution:
      en: |
        Layer 3: $\lfloor (<<side_2>> - 3) / 2 \rfloor + 1 = <<after_3[1]>>$. Pooling keeps the channels:
        <<answer>>.
      zh: 第 3 层：$\lfloor (<<side_2>> - 3) / 2 \rfloor + 1 = <<after_3[1]>>$。池化不改变通道数，故为 <<answer>>。
  after_4:
    kind: shape
    ask:
      en: What is the shape of layer 4's output?
      zh: 第 4 层输出的形状是什么？
    answer: layers.output_shape(after_3, rows[3])
    solution:
      en: $\lfloor (<<after_3[1]>> + 2 \cdot 1 - 3) / 2 \rfloor + 1 = <<after_4[1]>>$, so the shape is <<answer>>.
      zh: $\lfloor (<<after_3[1]>> + 2 \cdot 1 - 3) / 2 \rfloor + 1 = <<after_4[1]>>$，故形状为 <<answer>>。
mistakes:
  padded-one-side:
    after_1: layers.output_shape((3, size + pad, size + pad), layers.conv(width, first, 2))
    after_4: layers.output_shape(after_3 + array([0, 1, 1]), layers.conv(4 * width, 3, 2))
  plus-one-dropped:
    after_1: (width, after_1[1] - 1, after_1[2] - 1)
    side_2: side_2 - 1
    after_3: (after_3[0], after_3[1] - 1, after_3[2] - 1)
    after_4: (after_4[0], after_4[1] - 1, after_4[2] - 1)
  conv-size-rounded-up:
    after_1: (width, after_1[1] + 1, after_1[2] + 1)
    after_3: (2 * width, ceil((side_2 - 3) / 2) + 1, ceil((side_2 - 3) / 2) + 1)
    after_4: (4 * width, ceil((after_3[1] - 1) / 2) + 1, ceil((after_3[1] - 1) / 2) + 1)
  pool-changed-channels:
    after_3: (width, after_3[1], after_3[2])
