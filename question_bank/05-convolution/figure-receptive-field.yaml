topic: 5.receptive-field
difficulty: 2
tests: receptive-field-rule
given:
  k: {between: [2, 4], shape: [3]}
  s: {one_of: '[[2, 1, 1], [1, 2, 1], [2, 2, 1], [2, 1, 2], [1, 2, 2]]'}
  extra: {one_of: [3, 5]}
require:
  - third != sum(k)
text:
  en: |
    Three 1D conv layers have no padding. The figure joins the first two units of each layer to the units that they
    read, with solid and dashed lines. The other units follow the same pattern.
    <<plot.receptive_field(k, s, cone=false)>>
  zh: |
    三个一维卷积层均无填充。图中分别用实线和虚线把每层的前两个单元与其读取的单元相连，其余单元依此类推。
    <<plot.receptive_field(k, s, cone=false)>>
steps:
  jump:
    for: i in 1..3
    start: 1
    value: jump[i - 1] * strides[i - 1]
  field:
    for: i in 1..4
    start: 1
    value: field[i - 1] + (kernels[i - 1] - 1) * jump[i - 1]
    solution: $l_<<i>> = <<field[i - 1]>> + (<<kernels[i - 1]>> - 1) \cdot <<jump[i - 1]>> = <<field[i]>>$
  kernels: concat(k, [extra])
parts:
  strides:
    kind: matrix
    points: 1
    lines: 0
    ask: {en: 'Give the strides of layers 1, 2 and 3, in that order.', zh: 依次写出第 1、2、3 层的步幅。}
    answer: s
    solution:
      en: A stride is the shift from the solid window to the dashed one, which gives <<answer>>.
      zh: 步幅即实线窗口到虚线窗口的位移，依次为 <<answer>>。
  third:
    kind: integer
    lines: 2
    ask: {en: 'How many inputs does a unit of layer 3 depend on?', zh: 第 3 层的一个单元依赖多少个输入？}
    answer: field[3]
    solution:
      en: |
        A unit of layer $i$ depends on $l_i$ inputs. Each layer adds its kernel size less 1, times the product of the
        earlier strides.
        <<plot.receptive_field(k, s)>>
      zh: |
        $l_i$ 是第 $i$ 层的一个单元依赖的输入个数。每层的增量等于核尺寸减 1，再乘以此前各层步幅之积。
        <<plot.receptive_field(k, s)>>
  fourth:
    kind: integer
    ask:
      en: A fourth layer, with kernel size <<extra>>, is added. On a long input, how many inputs does one of its units depend on?
      zh: 再加一个核尺寸为 <<extra>> 的第 4 层。输入足够长时，它的一个单元依赖多少个输入？
    answer: field[4]
mistakes:
  field-strides-ignored:
    jump: 1
  field-last-stride-only:
    jump: strides[i - 1]
  field-kernels-added:
    field: sum(kernels[:i])
