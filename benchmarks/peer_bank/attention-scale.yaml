topic: 1.mixed
given:
  h: {one_of: [4, 8]}
  root: {between: [6, 10]}
  d: h * root**2
parts:
  scale:
    kind: integer
    as: choice
    ask:
      en: In multi-head attention with $d_{model} = <<d>>$ and $h = <<h>>$ heads, what is $QK^\top$ divided by before the softmax?
      zh: 在 $d_{model} = <<d>>$、$h = <<h>>$ 个头的多头注意力中，$QK^\top$ 在 softmax 之前要除以多少？
    answer: root
    solution:
      en: It is divided by the root of a head's width, which is $$\sqrt{<<d>> / <<h>>} = <<answer>>.$$
      zh: 除数是每个头维度的平方根，即 $$\sqrt{<<d>> / <<h>>} = <<answer>>.$$
    choices: 5
