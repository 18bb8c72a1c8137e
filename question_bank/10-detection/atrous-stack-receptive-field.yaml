topic: 10.semantic-seg
difficulty: 2
shows: [atrous-taps]
given:
  kernel: {one_of: [3, 5]}
  rates: {for: i in 1..3, one_of: 'range(2 * i - 1, 3 * i + 1)'}
text:
  en: |
    A DeepLab-style network stacks three $<<kernel>> \times <<kernel>>$ atrous convolutions of stride 1, with
    rates <<rates[1]>>, <<rates[2]>> and <<rates[3]>>. At rate $r$ the kernel's taps are $r$ cells apart, so rate
    1 is an ordinary convolution.
  zh: |
    某 DeepLab 风格的网络依次堆叠三个步幅为 1 的 $<<kernel>> \times <<kernel>>$ 空洞卷积，
    空洞率分别为 <<rates[1]>>、<<rates[2]>>、<<rates[3]>>。空洞率为 $r$ 时，卷积核相邻采样点相距 $r$ 格，
    $r = 1$ 即普通卷积。
steps:
  span:
    for: i in 1..3
    value: conv.dilated_span(kernel, rates[i])
    solution:
      en: Layer <<i>> spans $<<rates[i]>> \cdot (<<kernel>> - 1) + 1 = <<span[i]>>$.
      zh: 第 <<i>> 层覆盖 $<<rates[i]>> \cdot (<<kernel>> - 1) + 1 = <<span[i]>>$ 格。
parts:
  last:
    kind: integer
    ask:
      en: How many cells does the third kernel span along one side, from its first tap to its last, both included?
      zh: 第三层的卷积核在一条边上覆盖多少格（从第一个采样点到最后一个，含两端）？
    answer: span[3]
  field:
    kind: integer
    ask:
      en: What is the side of one output's receptive field on the stack's input?
      zh: 一个输出在这三层的输入上的感受野边长是多少？
    answer: conv.receptive_field(span)
    solution:
      en: 'Each layer adds its span minus 1: $1 + <<span[1] - 1>> + <<span[2] - 1>> + <<span[3] - 1>> = <<answer>>$.'
      zh: 每层使感受野增加“覆盖范围减 1”：$1 + <<span[1] - 1>> + <<span[2] - 1>> + <<span[3] - 1>> = <<answer>>$。
mistakes:
  atrous-taps-counted:
    span: kernel
  atrous-size-times-rate:
    span: kernel * rates[i]
  atrous-spans-added:
    field: sum(span)
