topic: 2.softmax-loss
difficulty: 2
tests: initial-loss
given:
  C: {between: [5, 60]}
  later: {between: [0.3, 1.5], step: 0.1}
text:
  en: |
    A linear classifier for <<C>> classes starts with tiny weights and zero biases, so take all its scores to be 0.
    There is no regularization.
  zh: 一个 <<C>> 类线性分类器的初始权重极小、偏置为 0，可认为所有得分均为 0。不含正则项。
parts:
  hinge:
    kind: integer
    ask:
      en: Find one image's multiclass SVM loss, with margin 1. Its terms are added, not averaged.
      zh: 求一幅图像的多类 SVM 损失（间隔为 1，各项求和，不取平均）。
    answer: losses.hinge(zeros(C), 0)
    solution:
      en: Each wrong class contributes $\max(0, 0 - 0 + 1) = 1$, so $L = <<C>> - 1 = <<answer>>$.
      zh: 每个错误类别贡献 $\max(0, 0 - 0 + 1) = 1$，故 $L = <<C>> - 1 = <<answer>>$。
  entropy:
    kind: number
    places: 3
    ask:
      en: Find one image's softmax cross-entropy loss.
      zh: 求一幅图像的 softmax 交叉熵损失。
    answer: losses.initial_cross_entropy(C)
    solution: $L = -\ln(1 / <<C>>) = <<answer>>$
  chance:
    kind: number
    places: 3
    ask:
      en: After training, an image's cross-entropy loss is <<later>>. What probability does its correct class get?
      zh: 训练后某幅图像的交叉熵损失为 <<later>>，其正确类别的概率是多少？
    answer: exp(-later)
    solution: $p_y = e^{-L} = e^{-<<later>>} = <<answer>>$
mistakes:
  hinge-correct-class-included:
    hinge: C
  log-base-ten:
    entropy: log10(C)
    chance: 10**(-later)
  log-loss-sign-lost:
    entropy: -entropy
    chance: exp(later)
