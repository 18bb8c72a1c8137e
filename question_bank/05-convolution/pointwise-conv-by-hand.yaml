topic: 5.conv-1x1
difficulty: 1
shows: [5.conv-1x1]
given:
  x: {between: [1, 5], shape: [3]}
  W: {between: [-2, 3], shape: [2, 3]}
  b: {between: [-2, 2], except: [0], shape: [2]}
  size: {one_of: [7, 8, 10, 14]}
text:
  en: |
    A $1 \times 1$ conv layer with stride 1 and no padding takes an input of size $<<size>> \times <<size>>$ with
    3 channels. Each row of $W$ is one filter, and $b$ holds the biases. At one pixel the three
    channels hold $x$.
    $$W = <<W>>, \qquad b = <<b>>, \qquad x = <<x>>$$
  zh: |
    某 $1 \times 1$ 卷积层步幅为 1，无填充，输入的尺寸为 $<<size>> \times <<size>>$，有 3 个通道。
    $W$ 的每一行是一个卷积核，$b$ 为偏置。某像素处三个通道的值为 $x$。
    $$W = <<W>>, \qquad b = <<b>>, \qquad x = <<x>>$$
parts:
  y:
    kind: matrix
    ask:
      en: Find the output at that pixel, in the order of the filters.
      zh: 求该像素处的输出，按卷积核的顺序写出。
    answer: W @ x + b
    solution:
      en: |
        The layer computes $Wx + b$ at each pixel: $<<show.dot(W[0], x)>> + <<b[0]>> = <<y[0]>>$ and
        $<<show.dot(W[1], x)>> + <<b[1]>> = <<y[1]>>$.
      zh: |
        该层在每个像素处计算 $Wx + b$：$<<show.dot(W[0], x)>> + <<b[0]>> = <<y[0]>>$，
        $<<show.dot(W[1], x)>> + <<b[1]>> = <<y[1]>>$。
  cost:
    kind: integer
    ask:
      en: How many multiplications does the layer make on the whole input?
      zh: 该层处理整个输入共需多少次乘法？
    answer: conv.macs(3, 2, 1, size)
    solution:
      en: 'Each weight is used once at each pixel: $<<size>>^2 \cdot 3 \cdot 2 = <<answer>>$.'
      zh: 每个权重在每个像素处各用一次：$<<size>>^2 \cdot 3 \cdot 2 = <<answer>>$。
mistakes:
  conv-bias-not-added:
    y: W @ x
  conv-bias-added-per-channel:
    y: W @ x + 3 * b
  input-channels-omitted:
    cost: 2 * size**2
  macs-positions-omitted:
    cost: 6
