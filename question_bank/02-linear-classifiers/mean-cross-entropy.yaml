topic: 2.softmax-loss
difficulty: 1
given:
  p1: {sample: 'sample.probabilities(3)'}
  p2: {sample: 'sample.probabilities(3)'}
  y: {between: [1, 3], shape: [2], distinct: true}
text:
  en: |
    A classifier gives two images the probabilities $<<p1>>$ and $<<p2>>$ for classes 1, 2 and 3. Their correct
    classes are <<y[0]>> and <<y[1]>>, in that order.
  zh: |
    分类器对两幅图像在类别 1、2、3 上给出的概率分别为 $<<p1>>$ 和 $<<p2>>$，
    它们的正确类别依次是 <<y[0]>> 和 <<y[1]>>。
steps:
  correct: array([p1[y[0] - 1], p2[y[1] - 1]])
parts:
  loss:
    kind: number
    places: 3
    as: choice
    ask:
      en: What is the mean cross-entropy loss?
      zh: 平均交叉熵损失是多少？
    answer: mean(-ln(correct))
    solution: $L = -(\ln <<correct[0]>> + \ln <<correct[1]>>) / 2 = <<answer>>$
mistakes:
  log-base-ten:
    loss: mean(-log10(correct))
  sample-losses-summed:
    loss: 2 * loss
