topic: 5.conv-compute
given:
  X: {between: [-2, 4], shape: [4, 4]}
  W: {between: [-1, 2], shape: [3, 3]}
  b: {between: [-3, 3], except: [0]}
text:
  en: |
    A conv layer (cross-correlation) applies the kernel $W$ and the bias $b = <<b>>$ to the one-channel input $X$,
    with stride 2 and one ring of zeros as padding. Sizes round down.
    $$X = <<X>>, \qquad W = <<W>>$$
  zh: |
    某卷积层（互相关）用卷积核 $W$ 和偏置 $b = <<b>>$ 处理单通道输入 $X$，步幅为 2，四周填充一圈 0，
    尺寸向下取整。
    $$X = <<X>>, \qquad W = <<W>>$$
steps:
  Y: conv.forward(X, W, 2, 1, b)
parts:
  first:
    kind: integer
    ask:
      en: Find the output in row 1, column 1 (the top left).
      zh: 求输出的第 1 行第 1 列（左上角）的值。
    answer: Y[0, 0]
    solution:
      en: |
        The window is $<<conv.window(X, 0, 0, 3, 2, 1)>>$, so the output is
        $<<show.dot(flatten(X[:2, :2]), flatten(W[1:, 1:]))>> + <<b>> = <<answer>>$.
        <<plot.conv_window(X, 3, 2, 1, 0, 0, output=true)>>
      zh: |
        窗口为 $<<conv.window(X, 0, 0, 3, 2, 1)>>$，
        故输出为 $<<show.dot(flatten(X[:2, :2]), flatten(W[1:, 1:]))>> + <<b>> = <<answer>>$。
        <<plot.conv_window(X, 3, 2, 1, 0, 0, output=true)>>
  last:
    kind: integer
    ask:
      en: Find the output in row 2, column 2.
      zh: 求输出的第 2 行第 2 列的值。
    answer: Y[1, 1]
    solution:
      en: |
        The window has moved 2 down and 2 across, to $<<X[1:, 1:]>>$. Adding the products row by row, and then the
        bias, gives $<<show.sum(sum(X[1:, 1:] * W, axis=1))>> + <<b>> = <<answer>>$.
      zh: |
        窗口向下、向右各移动 2 格，为 $<<X[1:, 1:]>>$。逐行求乘积之和，再加偏置，
        得 $<<show.sum(sum(X[1:, 1:] * W, axis=1))>> + <<b>> = <<answer>>$。
mistakes:
  kernel-flipped:
    Y: conv.forward(X, flip(W), 2, 1, b)
  conv-bias-not-added:
    Y: Y - b
  window-stride-ignored:
    Y: conv.forward(X, W, 1, 1, b)
