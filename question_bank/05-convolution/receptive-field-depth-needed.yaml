topic: 5.receptive-field
difficulty: 3
given:
  kernel: {one_of: [3, 5]}
  target: {between: [32, 128], step: 4}
  stem: {one_of: [5, 7, 11]}
  stride: {one_of: [2, 3, 4]}
require:
  - strided != ceil((target - stem) / (kernel * stride))
  - strided != ceil((target - 1) / ((kernel - 1) * stride))
text:
  en: |
    Each unit of a network's last layer must have a receptive field of at least $<<target>> \times <<target>>$ on
    the input.
  zh: 要求网络最后一层的单元相对于输入的感受野至少为 $<<target>> \times <<target>>$。
parts:
  plain:
    kind: integer
    ask:
      en: With only $<<kernel>> \times <<kernel>>$ convolutions of stride 1, what is the smallest number of layers that will do?
      zh: 若只用步幅为 1 的 $<<kernel>> \times <<kernel>>$ 卷积，层数的最小值是多少？
    answer: ceil((target - 1) / (kernel - 1))
    solution:
      en: $1 + L(K - 1) \ge <<target>>$ gives $L = \lceil <<target - 1>> / <<kernel - 1>> \rceil = <<answer>>$.
      zh: 由 $1 + L(K - 1) \ge <<target>>$ 得 $L = \lceil <<target - 1>> / <<kernel - 1>> \rceil = <<answer>>$。
  strided:
    kind: integer
    ask:
      en: |
        Suppose instead that the network starts with one $<<stem>> \times <<stem>>$ convolution of stride
        <<stride>>. What is the smallest number of those stride-1 layers that must follow it?
      zh: |
        若网络改为以一个步幅为 <<stride>> 的 $<<stem>> \times <<stem>>$ 卷积开头，
        其后接上述步幅为 1 的卷积层，所接层数的最小值是多少？
    answer: ceil((target - stem) / ((kernel - 1) * stride))
    solution:
      en: |
        The first layer sees <<stem>>, and each later one adds $<<kernel - 1>> \cdot <<stride>>$, so
        $L = \lceil (<<target>> - <<stem>>) / <<(kernel - 1) * stride>> \rceil = <<answer>>$.
      zh: |
        第一层的感受野为 <<stem>>，其后每层增加 $<<kernel - 1>> \cdot <<stride>>$，
        故 $L = \lceil (<<target>> - <<stem>>) / <<(kernel - 1) * stride>> \rceil = <<answer>>$。
mistakes:
  field-kernels-added:
    plain: ceil(target / kernel)
    strided: ceil((target - stem) / (kernel * stride))
  field-strides-ignored:
    strided: ceil((target - stem) / (kernel - 1))
