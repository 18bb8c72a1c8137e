topic: 10.upsampling
difficulty: 2
tests: [transposed-overlaps, transposed-stride]
given:
  x: {between: [-2, 4], except: [0], shape: [3], distinct: true}
  w: {between: [1, 4], shape: [3], distinct: true}
text:
  en: |
    A 1D transposed convolution with stride 2, no padding and no bias has the kernel $w = <<w>>$. Its input is
    $x = <<x>>$. As in PyTorch, the kernel is not flipped and the output is not cropped.
  zh: |
    一维转置卷积的步幅为 2，无填充、无偏置，卷积核为 $w = <<w>>$，输入为 $x = <<x>>$。与 PyTorch 一致，
    卷积核不翻转，输出不裁剪。
steps:
  kernel: w
  copies:
    for: i in 1..3
    value: concat([0, 0, 0, 0, 0][:2 * i - 1], x[i - 1] * kernel, [0, 0, 0, 0, 0])[1:8]
    solution:
      en: $x_<<i>> w$, moved <<2 * i - 2>> places to the right, is $<<copies[i]>>$.
      zh: $x_<<i>> w$ 右移 <<2 * i - 2>> 位，得 $<<copies[i]>>$。
parts:
  y:
    kind: matrix
    points: 4
    ask:
      en: Find the output vector.
      zh: 求输出向量。
    answer: sum(copies, axis=0)
    solution:
      en: The copies add where they overlap, which gives <<answer>>.
      zh: 重叠处相加，得 <<answer>>。
mistakes:
  stamps-overwritten:
    y: concat(x[0] * w[:2], x[1] * w[:2], x[2] * w)
  stamps-flipped:
    kernel: flip(w)
