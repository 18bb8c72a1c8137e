topic: 5.receptive-field
tests: [receptive-field-rule]
symbols: {L: integer, K: integer, S: integer}
text:
  en: |
    A stack has $L$ conv layers, each with $K \times K$ kernels and stride 1. Give receptive fields as side lengths
    on the network's input.
  zh: 一组卷积层共 $L$ 层，每层的卷积核为 $K \times K$，步幅为 1。感受野均指相对于网络输入的边长。
parts:
  plain:
    kind: expression
    using: [L, K]
    ask:
      en: Find the receptive field of a unit in the last layer.
      zh: 求最后一层单元的感受野。
    answer: 1 + L * (K - 1)
    solution:
      en: From $l_0 = 1$ each layer adds $K - 1$, giving $<<answer>>$.
      zh: 从 $l_0 = 1$ 起每层增加 $K - 1$，得 $<<answer>>$。
  pooled:
    kind: expression
    ask:
      en: An $S \times S$ pooling layer with stride $S$ is put before the stack. Find that unit's receptive field now.
      zh: 在这组卷积层之前加一个步幅为 $S$ 的 $S \times S$ 池化层，求此时该单元的感受野。
    answer: S * plain
    solution:
      en: The pool sees $S$, and each conv layer then adds $(K - 1)S$, giving $<<answer>>$.
      zh: 池化层的感受野为 $S$，其后每个卷积层增加 $(K - 1)S$，得 $<<answer>>$。
mistakes:
  field-kernels-added:
    plain: L * K
  field-start-omitted:
    plain: L * (K - 1)
    pooled: S - 1 + S * plain
  field-strides-ignored:
    pooled: plain + S - 1
