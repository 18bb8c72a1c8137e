topic: 5.conv-compute
given:
  X: {between: [0, 4], shape: [2, 2, 3]}
  W: {between: [-2, 2], shape: [2, 2, 2]}
  b: {between: [-3, 3], except: [0]}
text:
  en: |
    An input has two channels, $X_1$ and $X_2$. One filter, with slices $W_1$ and $W_2$ and bias <<b>>, slides over
    it (cross-correlation) with stride 1 and no padding.
    $$X_1 = <<X[0]>>, \qquad X_2 = <<X[1]>>$$
    $$W_1 = <<W[0]>>, \qquad W_2 = <<W[1]>>$$
  zh: |
    输入有 $X_1$、$X_2$ 两个通道。一个卷积核（两个通道的权重为 $W_1$、$W_2$，偏置为 <<b>>）在其上做互相关，
    步幅为 1，无填充。
    $$X_1 = <<X[0]>>, \qquad X_2 = <<X[1]>>$$
    $$W_1 = <<W[0]>>, \qquad W_2 = <<W[1]>>$$
steps:
  two:
    value: conv.forward(X[1], W[1])[0]
    solution:
      en: |
        Channel 2 gives $<<show.dot(flatten(X[1, :, :2]), flatten(W[1]))>> = <<two[0]>>$ and
        $<<show.dot(flatten(X[1, :, 1:]), flatten(W[1]))>> = <<two[1]>>$.
      zh: |
        通道 2 的贡献为 $<<show.dot(flatten(X[1, :, :2]), flatten(W[1]))>> = <<two[0]>>$ 和 $<<show.dot(flatten(X[1, :, 1:]), flatten(W[1]))>> = <<two[1]>>$。

parts:
  one:
    kind: matrix
    ask:
      en: Find channel 1's contribution to the output, without the bias, from left to right.
      zh: 求通道 1 对输出的贡献（不含偏置），从左到右写出。
    answer: conv.forward(X[0], W[0])[0]
    solution:
      en: |
        The two windows give $<<show.dot(flatten(X[0, :, :2]), flatten(W[0]))>> = <<one[0]>>$ and
        $<<show.dot(flatten(X[0, :, 1:]), flatten(W[0]))>> = <<one[1]>>$.
      zh: |
        两个窗口分别给出 $<<show.dot(flatten(X[0, :, :2]), flatten(W[0]))>> = <<one[0]>>$ 和 $<<show.dot(flatten(X[0, :, 1:]), flatten(W[0]))>> = <<one[1]>>$。

  y:
    kind: matrix
    ask:
      en: Find the filter's output, from left to right.
      zh: 求该卷积核的输出，从左到右写出。
    answer: one + two + b
    solution:
      en: 'Add the channels, and the bias once: $<<one>> + <<two>> + <<b>> = <<answer>>$.'
      zh: 两个通道相加，再加一次偏置：$<<one>> + <<two>> + <<b>> = <<answer>>$。
mistakes:
  kernel-flipped:
    one: conv.forward(X[0], flip(W[0]))[0]
    two: conv.forward(X[1], flip(W[1]))[0]
  conv-bias-added-per-channel:
    y: y + b
  conv-bias-not-added:
    y: y - b
  conv-channels-averaged:
    y: (one + two) / 2 + b
