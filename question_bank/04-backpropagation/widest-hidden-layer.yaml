topic: 4.mlp
difficulty: 2
given:
  D: {between: [10, 60], step: 5}
  C: {between: [3, 10]}
  budget: {between: [2000, 9000], step: 500}
text:
  en: |
    A fully connected network has <<D>> inputs, one hidden layer of $H$ ReLU units, and <<C>> outputs. Both layers
    have biases.
  zh: 某全连接网络有 <<D>> 个输入、一个含 $H$ 个 ReLU 神经元的隐藏层和 <<C>> 个输出，两层都有偏置。
parts:
  each:
    kind: integer
    ask:
      en: How many parameters does the network gain when $H$ grows by 1?
      zh: $H$ 每增加 1，网络增加多少个参数？
    answer: D + 1 + C
    solution:
      en: A hidden unit has incoming weights, a bias and outgoing weights, so $<<D>> + 1 + <<C>> = <<answer>>$.
      zh: 每个隐藏神经元带来输入权重、一个偏置和输出权重，共 $<<D>> + 1 + <<C>> = <<answer>>$ 个。
  width:
    kind: integer
    ask:
      en: What is the largest $H$ for which it has at most <<budget>> parameters?
      zh: 若参数总数不超过 <<budget>>，$H$ 的最大值是多少？
    answer: (budget - C) // each
    solution:
      en: The output biases take <<C>>, so $H = \lfloor (<<budget>> - <<C>>) / <<each>> \rfloor = <<answer>>$.
      zh: 输出层的偏置占 <<C>> 个，故 $H = \lfloor (<<budget>> - <<C>>) / <<each>> \rfloor = <<answer>>$。
mistakes:
  biases-omitted:
    each: D + C
    width: budget // each
  mlp-output-layer-omitted:
    each: D + 1
    width: budget // each
