topic: 2.softmax-loss
difficulty: 2
given:
  scores: {between: [0.5, 3], step: 0.5, shape: [3], distinct: true}
  y: {between: [1, 3]}
text:
  en: |
    A softmax classifier gives an image the scores $s = <<scores>>$ for classes 1, 2 and 3. The correct class is
    <<y>>.
  zh: Softmax 分类器对一幅图像在类别 1、2、3 上给出的得分为 $s = <<scores>>$，正确类别是 <<y>>。
steps:
  powers:
    value: exp(scores)
    solution: $e^s = <<powers>>$
parts:
  p:
    kind: matrix
    places: 3
    ask:
      en: Find the probabilities $(p_1, p_2, p_3)$.
      zh: 求概率 $(p_1, p_2, p_3)$。
    answer: powers / sum(powers)
    solution: $p = e^s / <<sum(powers)>> = <<answer>>$
  loss:
    kind: number
    places: 2
    ask: {en: Find the cross-entropy loss $L$., zh: 求交叉熵损失 $L$。}
    answer: -ln(p[y - 1])
    solution: $L = -\ln p_<<y>> = -\ln <<p[y - 1]>> = <<answer>>$
  gradient:
    kind: matrix
    places: 3
    ask:
      en: Find $\partial L / \partial s$, in the order of the classes.
      zh: 按类别顺序写出 $\partial L / \partial s$。
    answer: p - losses.one_hot(y - 1, 3)
    solution:
      en: Subtract 1 at the correct class, so $\partial L / \partial s = p - <<losses.one_hot(y - 1, 3)>> = <<answer>>$.
      zh: 在正确类别处减 1，得 $\partial L / \partial s = p - <<losses.one_hot(y - 1, 3)>> = <<answer>>$。
mistakes:
  softmax-exp-skipped:
    powers: scores
  log-base-ten:
    loss: -log10(p[y - 1])
  log-loss-sign-lost:
    loss: -loss
  softmax-label-not-subtracted:
    gradient: p
  softmax-gradient-negated:
    gradient: -gradient
