topic: 1.mixed
given:
  H: {between: [28, 224]}
  k: {one_of: [3, 5, 7]}
  s: {between: [1, 3]}
  p: {between: [0, 3]}
parts:
  height:
    kind: integer
    ask:
      en: A $<<H>> \times <<H>>$ input goes through a convolution with kernel size $k = <<k>>$, stride $s = <<s>>$ and padding $p = <<p>>$. How high is the output feature map?
      zh: $<<H>> \times <<H>>$ 的输入经过核尺寸 $k = <<k>>$、步幅 $s = <<s>>$、填充 $p = <<p>>$ 的卷积，输出特征图的高是多少？
    answer: conv.output_size(H, k, s, p)
    solution:
      en: By the formula for the output size, $$H_{out} = \left\lfloor \frac{<<H>> + 2 \cdot <<p>> - <<k>>}{<<s>>} \right\rfloor + 1 = <<answer>>.$$
      zh: 由输出尺寸公式，$$H_{out} = \left\lfloor \frac{<<H>> + 2 \cdot <<p>> - <<k>>}{<<s>>} \right\rfloor + 1 = <<answer>>.$$
