topic: 5.conv-shape
given:
  s: {between: [2, 5]}
  kernel: {one_of: [5, 7, 9, 11]}
  pad: {between: [1, 2], except: [kernel // 2]}
  out: {between: [7, 16]}
  size: (out - 1) * s + kernel - 2 * pad
text:
  en: |
    A conv layer with $<<kernel>> \times <<kernel>>$ filters and padding <<pad>> on each side turns a map of size
    $<<size>> \times <<size>>$ into one of size $<<out>> \times <<out>>$. The windows fit exactly, with nothing
    left over.
  zh: |
    某卷积层的卷积核为 $<<kernel>> \times <<kernel>>$，每侧填充 <<pad>>，
    把 $<<size>> \times <<size>>$ 的特征图变为 $<<out>> \times <<out>>$。窗口恰好滑到边界，没有剩余。
parts:
  stride:
    kind: integer
    ask:
      en: What is its stride?
      zh: 该层的步幅是多少？
    answer: (size + 2 * pad - kernel) // (out - 1)
    solution: $S = \frac{H + 2P - K}{H' - 1} = \frac{<<size>> + 2 \cdot <<pad>> - <<kernel>>}{<<out>> - 1} = <<answer>>$
  same:
    kind: integer
    ask:
      en: With the same filters at stride 1, what padding on each side would keep the size?
      zh: 若卷积核不变、步幅改为 1，每侧填充多少才能保持尺寸不变？
    answer: conv.same_pad(kernel)
    solution:
      en: $H + 2P - K + 1 = H$ gives $P = (<<kernel>> - 1) / 2 = <<answer>>$.
      zh: 由 $H + 2P - K + 1 = H$ 得 $P = (<<kernel>> - 1) / 2 = <<answer>>$。
  wider:
    kind: integer
    ask:
      en: What is the smallest input width from which the original layer gives an output of width <<2 * out>>?
      zh: 要使原来的卷积层输出宽度为 <<2 * out>>，输入宽度的最小值是多少？
    answer: (2 * out - 1) * stride + kernel - 2 * pad
    solution: $H = (H' - 1)S + K - 2P = <<2 * out - 1>> \cdot <<stride>> + <<kernel>> - 2 \cdot <<pad>> = <<answer>>$
mistakes:
  padded-one-side:
    same: kernel - 1
    wider: wider + pad
  plus-one-dropped:
    wider: wider + stride
