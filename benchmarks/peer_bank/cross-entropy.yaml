topic: 1.mixed
given:
  z: {between: [0.5, 3], step: 0.5, shape: [3]}
steps:
  total: sum(exp(z))
parts:
  loss:
    kind: number
    places: 3
    ask:
      en: A classifier gives the logits $z = <<z>>$, and the true class is $y = 2$, counting from 1. Find the softmax cross-entropy loss.
      zh: 分类器输出的得分为 $z = <<z>>$，正确类别为 $y = 2$（从 1 开始计数）。求 softmax 交叉熵损失。
    answer: ln(total) - z[1]
    solution:
      en: The loss is minus the log of the true class's probability, so $$L = \ln \sum_j e^{z_j} - z_y = \ln <<total>> - <<z[1]>> = <<answer>>.$$
      zh: 损失是正确类别概率的负对数，故 $$L = \ln \sum_j e^{z_j} - z_y = \ln <<total>> - <<z[1]>> = <<answer>>.$$
