topic: 1.mixed
given:
  c_in: {between: [16, 64], step: 16}
  c_out: {between: [16, 128], step: 16}
  k: {one_of: [3, 5, 7]}
parts:
  count:
    kind: integer
    ask:
      en: A $<<k>> \times <<k>>$ convolution has $C_{in} = <<c_in>>$, $C_{out} = <<c_out>>$ and biases. How many parameters does it learn?
      zh: 一个 $<<k>> \times <<k>>$ 卷积层的 $C_{in} = <<c_in>>$，$C_{out} = <<c_out>>$，带偏置。它有多少个可学习参数？
    answer: conv.params(c_in, c_out, k)
    solution:
      en: A filter holds $C_{in} k^2$ weights and a bias, so $$(<<c_in>> \cdot <<k>>^2 + 1) \cdot <<c_out>> = <<answer>>.$$
      zh: 每个卷积核有 $C_{in} k^2$ 个权重和一个偏置，故 $$(<<c_in>> \cdot <<k>>^2 + 1) \cdot <<c_out>> = <<answer>>.$$
