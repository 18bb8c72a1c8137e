topic: 13.infonce
difficulty: 3
shows:
- infonce-formula
tests:
- infonce-formula
about:
  en: the InfoNCE loss with one positive and $N - 1$ negatives
  zh: 含 1 个正样本和 $N - 1$ 个负样本的 InfoNCE 损失
facts:
  cross-entropy:
    says:
      en: It is the cross-entropy of picking the positive from $N$ candidates.
      zh: 它是从 $N$ 个候选之中选出正样本的交叉熵损失。
    why:
      en: The scores go through a softmax, and the positive is the correct class.
      zh: 各得分经过 softmax，正样本就是正确类别。
  equal-scores:
    says:
      en: It equals $\ln N$ whenever all the $N$ scores have the same value.
      zh: 所有得分都相同时，损失的值等于 $\ln N$。
    why:
      en: The positive then has probability $1/N$.
      zh: 此时正样本的概率为 $1/N$。
  shift:
    says:
      en: Adding one constant to each score has no effect.
      zh: 给各个得分加上同一常数，损失不变。
    why:
      en: The common factor cancels in the softmax.
      zh: 公因子在 softmax 中被约去。
  hard-negatives:
    says:
      en: A negative with a higher score gets a larger gradient on that score.
      zh: 负样本得分越高，损失对该得分的梯度就越大。
    why:
      en: That gradient is proportional to the negative's softmax probability.
      zh: 该梯度与这个负样本的 softmax 概率成正比。
  more-negatives:
    says:
      en: With the other scores fixed, one more negative raises it.
      zh: 其他得分不变时，多加一个负样本会使损失增大。
    why:
      en: The denominator gains a positive term.
      zh: 分母多了一个正的项。
myths:
  negatives-below:
    says:
      en: Its denominator sums over the negative samples only, not the positive.
      zh: 其分母只对负样本求和，不包含正样本。
    why:
      en: The denominator includes the positive too.
      zh: 分母中也包含正样本的一项。
    contradicts:
    - cross-entropy
    - equal-scores
  zero-when-top:
    says:
      en: It is 0 as soon as the positive has the highest score.
      zh: 正样本的得分一旦最高，损失就等于 0。
    why:
      en: The positive's probability stays below 1, so the loss stays above 0.
      zh: 正样本的概率仍小于 1，损失仍大于 0。
  negative-loss:
    says:
      en: It turns negative when the positive leads by far enough.
      zh: 正样本的得分遥遥领先时，损失会变为负数。
    why:
      en: It is minus the logarithm of a probability, and approaches 0 from above.
      zh: 它是概率的负对数，只会从正的一侧趋于 0。
  hardest-only:
    says:
      en: Of the negatives, just the one with the highest score affects it.
      zh: 各负样本中，影响损失的是得分最高的那一个，其余不起作用。
    why:
      en: Each negative has a term in the denominator.
      zh: 每个负样本在分母中都占一项。
    contradicts:
    - more-negatives
    - hard-negatives
  bounded:
    says:
      en: It stays at or below $\ln N$, however the scores are arranged.
      zh: 不论得分如何，损失都不会超过 $\ln N$。
    why:
      en: It grows without bound as the positive falls behind.
      zh: 正样本的得分越落后，损失越大，没有上界。
