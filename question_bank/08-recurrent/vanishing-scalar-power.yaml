topic: 8.vanishing
difficulty: 1
given:
  w: {one_of: [0.5, 0.6, 0.7, 0.8, 1.2, 1.3, 1.5]}
  T: {between: [11, 25]}
text:
  en: A linear scalar RNN computes $h_t = <<w>>\, h_{t-1} + x_t$.
  zh: 线性标量 RNN 按 $h_t = <<w>>\, h_{t-1} + x_t$ 计算。
parts:
  gradient:
    kind: number
    figures: 3
    as: choice
    ask:
      en: What is $\partial h_<<T>> / \partial h_1$?
      zh: $\partial h_<<T>> / \partial h_1$ 等于多少？
    answer: w**(T - 1)
    solution:
      en: Each of the <<T - 1>> transitions multiplies by the weight, giving $<<w>>^<<T - 1>> = <<answer>>$.
      zh: <<T - 1>> 次状态转移各乘一次权重，得 $<<w>>^<<T - 1>> = <<answer>>$。
mistakes:
  one-factor-too-many:
    gradient: w**T
  step-factors-added:
    gradient: w * (T - 1)
