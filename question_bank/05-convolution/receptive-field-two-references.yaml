topic: 5.receptive-field
given:
  k1: {one_of: [3, 5, 7]}
  k2: {one_of: [3, 5]}
  k3: {one_of: [3, 5, 7]}
  s1: {one_of: [2, 3]}
  s2: {one_of: [2, 3]}
  rows: '[layers.conv(16, k1, s1, 1), layers.conv(32, k2, s2, 1), layers.conv(64, k3, 2, 1)]'
text:
  en: |
    A large image goes through three conv layers. Consider one unit near the centre of layer 3's output. Give each
    receptive field as a side length.

    <<show.numbered(rows)>>
  zh: |
    一幅足够大的图像依次经过三个卷积层。考虑第 3 层输出中靠近中心的一个单元，感受野均以边长作答。

    <<show.numbered(rows)>>
parts:
  on_2:
    kind: integer
    points: 1
    ask:
      en: What is its receptive field on the previous layer, that is, on layer 2's output?
      zh: 它相对于前一层（即第 2 层的输出）的感受野是多少？
    answer: conv.receptive_field([k3])
    solution:
      en: On the previous layer it is the kernel size, <<answer>>.
      zh: 相对于前一层的感受野就是核尺寸 <<answer>>。
  on_1:
    kind: integer
    ask:
      en: What is its receptive field on layer 1's output?
      zh: 它相对于第 1 层输出的感受野是多少？
    answer: (on_2 - 1) * s2 + k2
    solution:
      en: |
        It sees <<on_2>> windows of layer 2, which start <<s2>> apart:
        $(<<on_2>> - 1) \cdot <<s2>> + <<k2>> = <<answer>>$.
      zh: 它对应第 2 层的 <<on_2>> 个窗口，相邻窗口相隔 <<s2>>：$(<<on_2>> - 1) \cdot <<s2>> + <<k2>> = <<answer>>$。
  on_input:
    kind: integer
    ask:
      en: What is its receptive field on the input image?
      zh: 它相对于输入图像的感受野是多少？
    answer: (on_1 - 1) * s1 + k1
    solution:
      en: |
        One layer further back, $(<<on_1>> - 1) \cdot <<s1>> + <<k1>> = <<answer>>$. The forward recurrence agrees:
        $1 + <<k1 - 1>> + <<k2 - 1>> \cdot <<s1>> + <<k3 - 1>> \cdot <<s1 * s2>> = <<conv.receptive_field([k1, k2, k3], [s1, s2, 2])>>$.
      zh: |
        再往回推一层：$(<<on_1>> - 1) \cdot <<s1>> + <<k1>> = <<answer>>$。用递推公式结果相同：
        $1 + <<k1 - 1>> + <<k2 - 1>> \cdot <<s1>> + <<k3 - 1>> \cdot <<s1 * s2>> = <<conv.receptive_field([k1, k2, k3], [s1, s2, 2])>>$。

mistakes:
  field-wrong-reference:
    on_2: right(on_input)
    on_1: right(on_1)
  field-strides-ignored:
    on_1: on_2 + k2 - 1
    on_input: on_1 + k1 - 1
  field-own-stride-included:
    on_1: 1 + (k2 - 1) * s2 + (k3 - 1) * s2 * 2
    on_input: 1 + (k1 - 1) * s1 + (k2 - 1) * s1 * s2 + (k3 - 1) * s1 * s2 * 2
  field-last-stride-only:
    on_input: k1 + (k2 - 1) * s1 + (k3 - 1) * s2
