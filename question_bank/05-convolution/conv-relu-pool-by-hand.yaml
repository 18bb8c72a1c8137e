topic: 5.conv-compute
difficulty: 1
given:
  X: {between: [0, 5], shape: [3, 3]}
  W: {one_of: [-2, -1, 1, 2], shape: [2, 2]}
  b: {between: [-3, 3], except: [0]}
require:
  - Z != 0
  - min(Z) < 0 < max(Z)
text:
  en: |
    The input $X$ goes through a convolution (cross-correlation) with kernel $W$, bias <<b>>, stride 1 and no
    padding, then a ReLU, then $2 \times 2$ average pooling.
    $$X = <<X>>, \qquad W = <<W>>$$
  zh: |
    输入 $X$ 依次经过卷积（互相关；卷积核为 $W$，偏置为 <<b>>，步幅为 1，无填充）、ReLU 和 $2 \times 2$ 平均池化。
    $$X = <<X>>, \qquad W = <<W>>$$
parts:
  Z:
    kind: matrix
    points: 3
    ask:
      en: Find the convolution's output before the ReLU, row by row.
      zh: 求卷积的输出（ReLU 之前），按行写出。
    answer: conv.forward(X, W, bias=b)
    solution:
      en: |
        The top left is $<<show.dot(flatten(X[:2, :2]), flatten(W))>> + <<b>> = <<Z[0, 0]>>$. Sliding the window
        gives $<<answer>>$.
      zh: 左上角为 $<<show.dot(flatten(X[:2, :2]), flatten(W))>> + <<b>> = <<Z[0, 0]>>$。滑动窗口，得 $<<answer>>$。
  y:
    kind: number
    ask:
      en: Find the output of the pooling.
      zh: 求池化的输出。
    answer: mean(relu(Z))
    solution:
      en: ReLU sets the negative values to 0, so it is $(<<show.sum(flatten(relu(Z)))>>) / 4 = <<answer>>$.
      zh: ReLU 把负值置为 0，故输出为 $(<<show.sum(flatten(relu(Z)))>>) / 4 = <<answer>>$。
mistakes:
  kernel-flipped:
    Z: conv.forward(X, flip(W), bias=b)
  conv-bias-not-added:
    Z: Z - b
  hidden-relu-skipped:
    y: mean(Z)
  pool-kinds-swapped:
    y: max(relu(Z))
