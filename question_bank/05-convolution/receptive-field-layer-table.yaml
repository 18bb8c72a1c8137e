topic: 5.receptive-field
given:
  k: {one_of: [3, 5, 7], shape: [3]}
  stride: {one_of: [1, 2, 3]}
  window: {one_of: [2, 3]}
  rows: '[layers.conv(16, k[0], stride, 1), layers.pool(window, 2), layers.conv(32, k[1], 1, 1), layers.pool(), layers.conv(64, k[2], 1, 1)]'
text:
  en: |
    A large image goes through these layers. Give each receptive field as a side length in pixels of the input
    image, for a unit far from the border.

    <<show.numbered(rows)>>
  zh: |
    一幅足够大的图像依次经过下列各层。对远离边界的单元，求其相对于输入图像的感受野，以边长（像素）作答。

    <<show.numbered(rows)>>
steps:
  jump:
    for: i, row in rows
    start: 1
    value: jump[i - 1] * row.stride
  field:
    for: i, row in rows
    start: 1
    value: field[i - 1] + (row.kernel - 1) * jump[i - 1]
    solution: $l_<<i>> = <<field[i - 1]>> + (<<row.kernel>> - 1) \cdot <<jump[i - 1]>> = <<field[i]>>$
parts:
  third:
    kind: integer
    ask:
      en: Find the receptive field of a unit in layer 3's output.
      zh: 求第 3 层输出单元的感受野。
    answer: field[3]
    solution:
      en: |
        From $l_0 = 1$, each layer adds its kernel size less 1, times the product of the earlier strides. The field
        is <<answer>>.
      zh: 从 $l_0 = 1$ 起，每层增加“核尺寸减 1”与此前各层步幅之积的乘积。感受野为 <<answer>>。
  spacing:
    kind: integer
    ask:
      en: Two units are adjacent in layer 4's output. How many input pixels apart are the centres of their fields?
      zh: 第 4 层输出中相邻两个单元的感受野中心相距多少个输入像素？
    answer: jump[4]
    solution:
      en: 'The strides multiply: $<<stride>> \cdot 2 \cdot 1 \cdot 2 = <<answer>>$.'
      zh: 各层步幅连乘：$<<stride>> \cdot 2 \cdot 1 \cdot 2 = <<answer>>$。
  fifth:
    kind: integer
    ask:
      en: Find the receptive field of a unit in layer 5's output.
      zh: 求第 5 层输出单元的感受野。
    answer: field[5]
    solution:
      en: Pooling counts as a convolution does, and padding plays no part. The field is <<answer>>.
      zh: 池化层与卷积层同样计入，填充不影响结果。感受野为 <<answer>>。
mistakes:
  field-own-stride-included:
    field: field[i - 1] + (row.kernel - 1) * jump[i]
  field-strides-ignored:
    field: field[i - 1] + row.kernel - 1
  field-pools-ignored:
    jump: jump[i - 1] * (row.stride if row.layer == 'conv' else 1)
    field: field[i - 1] + ((row.kernel - 1) * jump[i - 1] if row.layer == 'conv' else 0)
