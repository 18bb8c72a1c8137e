topic: 9.multi-head
difficulty: 3
shows: [multi-head-structure, head-width]
given:
  q: {one_of: [-1, 1, 2], shape: [2]}
  K: {between: [-1, 1], step: 0.5, shape: [2, 2]}
  V: {between: [1, 6], shape: [2, 2], distinct: true}
  WO: {between: [-1, 2], shape: [2, 2], distinct: true}
require:
  - K[0] != K[1]
  - abs(first - second) > 0.1
text:
  en: |
    An attention layer has $d_{\mathrm{model}} = 2$ and two heads. After the projections, one query $q$ and the
    keys and values of two tokens (rows) are as below. Head 1 takes the first column of each, and head 2 the
    second. Each head uses scaled dot-product attention. The heads' outputs are concatenated into a row $z$, and
    the layer outputs $zW_O$.
    $$q = <<q>>, \quad K = <<K>>, \quad V = <<V>>, \quad W_O = <<WO>>$$
  zh: |
    某注意力层 $d_{\mathrm{model}} = 2$，有两个头。投影之后，一个查询 $q$ 以及两个词元（各占一行）的键和值如下。
    头 1 取各自的第一列，头 2 取第二列，每个头都使用缩放点积注意力。两个头的输出拼接成行向量 $z$，
    该层输出 $zW_O$。
    $$q = <<q>>, \quad K = <<K>>, \quad V = <<V>>, \quad W_O = <<WO>>$$
steps:
  dk: 1
  a:
    for: j in 1..2
    value: softmax(q[j - 1] * K[:, j - 1] / sqrt(dk))
    solution:
      en: |
        Head <<j>> has $d_k = 1$, so its weights are
        $\mathrm{softmax}(<<q[j - 1]>> \cdot <<K[:, j - 1]>> / \sqrt{1}) = <<a[j]>>$.
      zh: 头 <<j>> 的 $d_k = 1$，权重为 $\mathrm{softmax}(<<q[j - 1]>> \cdot <<K[:, j - 1]>> / \sqrt{1}) = <<a[j]>>$。
parts:
  first:
    kind: number
    places: 3
    ask:
      en: Find the output of head 1.
      zh: 求头 1 的输出。
    answer: dot(a[1], V[:, 0])
    solution: $z_1 = <<show.dot(a[1], V[:, 0])>> = <<answer>>$
  second:
    kind: number
    places: 3
    ask:
      en: Find the output of head 2.
      zh: 求头 2 的输出。
    answer: dot(a[2], V[:, 1])
    solution: $z_2 = <<show.dot(a[2], V[:, 1])>> = <<answer>>$
  y:
    kind: matrix
    places: 2
    ask:
      en: Find the layer's output vector.
      zh: 求该层的输出向量。
    answer: '[first, second] @ WO'
    solution: $zW_O = (<<first>>,\ <<second>>) <<WO>> = <<answer>>$
mistakes:
  attention-scaled-by-model-width:
    dk: 2
  attention-plain-average:
    first: mean(V[:, 0])
    second: mean(V[:, 1])
