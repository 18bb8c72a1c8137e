topic: 1.mixed
given:
  k: {for: i in 1..3, one_of: [3, 5, 7]}
  s: {for: i in 1..2, between: [1, 3]}
parts:
  side:
    kind: integer
    ask:
      en: A stack of three convolutions has $(k, s) = (<<k[1]>>, <<s[1]>>)$, $(<<k[2]>>, <<s[2]>>)$ and $(<<k[3]>>, 1)$. How wide is one output unit's receptive field on the input?
      zh: 三个卷积层依次为 $(k, s) = (<<k[1]>>, <<s[1]>>)$、$(<<k[2]>>, <<s[2]>>)$ 和 $(<<k[3]>>, 1)$。一个输出单元在输入上的感受野边长是多少？
    answer: conv.receptive_field(k, [s[1], s[2], 1])
    solution:
      en: A layer widens it by $k - 1$ times the product of the strides before it, so $$r = <<k[1]>> + (<<k[2]>> - 1) \cdot <<s[1]>> + (<<k[3]>> - 1) \cdot <<s[1]>> \cdot <<s[2]>> = <<answer>>.$$
      zh: 每层使感受野增加 $k - 1$ 与之前各层步幅之积，故 $$r = <<k[1]>> + (<<k[2]>> - 1) \cdot <<s[1]>> + (<<k[3]>> - 1) \cdot <<s[1]>> \cdot <<s[2]>> = <<answer>>.$$
