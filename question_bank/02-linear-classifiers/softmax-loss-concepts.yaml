topic: 2.softmax-loss
difficulty: 2
about: {en: softmax and the cross-entropy loss, zh: softmax 与交叉熵损失}
shows: [2.softmax-loss, initial-loss]
facts:
  shift:
    says:
      en: Adding one constant to all scores leaves the loss unchanged.
      zh: 所有得分加上同一个常数，损失不变。
    why:
      en: The common factor cancels between numerator and denominator.
      zh: 分子与分母中的公因子相互抵消。
  positive:
    says:
      en: With finite scores, the loss is never exactly equal to 0.
      zh: 得分为有限值时，损失不可能恰好为 0。
    why:
      en: Each wrong class keeps a probability above 0.
      zh: 每个错误类别的概率都大于 0。
  likelihood:
    says:
      en: Minimizing the loss maximizes the likelihood of the labels.
      zh: 最小化该损失就是最大化标签的似然。
    why:
      en: The loss is the negative logarithm of that likelihood.
      zh: 该损失就是似然的负对数。
  uniform:
    says:
      en: Equal scores for $C$ classes give a loss of $\ln C$.
      zh: $C$ 个类别的得分相等时，损失为 $\ln C$。
    why:
      en: The correct class then has probability $1/C$.
      zh: 此时正确类别的概率为 $1/C$。
  order:
    says:
      en: The highest score gets the highest softmax probability.
      zh: 得分最高的类别，softmax 概率也最大。
    why:
      en: The exponential is increasing, and the denominator is shared.
      zh: 指数函数单调递增，且各类的分母相同。
myths:
  scale:
    says:
      en: Doubling all the scores leaves the probabilities unchanged.
      zh: 所有得分都乘以 2，各类的概率不变。
    why:
      en: Differences between scores double, so the distribution sharpens.
      zh: 得分之差随之加倍，分布变得更尖锐。
  zero-when-right:
    says:
      en: The loss is 0 once the correct class scores highest.
      zh: 正确类别的得分最高时，损失就为 0。
    why:
      en: The loss stays positive while the other classes have some probability.
      zh: 只要其他类别还有概率，损失就为正。
    contradicts: positive
  at-most-one:
    says:
      en: The loss of an image always lies between 0 and 1.
      zh: 单幅图像的损失总是在 0 到 1 之间。
    why:
      en: It grows without bound as $p_y$ tends to 0.
      zh: $p_y$ 趋于 0 时，损失趋于无穷大。
    contradicts: uniform
  negative:
    says:
      en: A class with a negative score gets a probability of 0.
      zh: 得分为负的类别，其 softmax 概率为 0。
    why:
      en: The exponential of a negative number is still positive.
      zh: 即使得分为负，取指数后仍为正数。
  ignores-others:
    says:
      en: Raising a wrong class's score leaves the loss unchanged.
      zh: 提高错误类别的得分，损失不会改变。
    why:
      en: It enlarges the denominator, so $p_y$ falls and the loss rises.
      zh: 分母随之增大，$p_y$ 减小，损失上升。
