topic: 2.svm-loss
difficulty: 3
given:
  low: {between: [-2, 3], step: 0.5}
  high: {between: [low + 0.5, low + 3], step: 0.5}
  margin: {one_of: [1, 2]}
  below: {between: [0.5, 2.5], step: 0.5, except: '[margin, low + margin - high]'}
  loss: losses.hinge([low + margin - below, low, high], 0, margin)
text:
  en: |
    In a problem with three classes, the two wrong classes score $<<low>>$ and $<<high>>$, and the correct class
    scores $s$. The multiclass SVM loss has margin <<margin>>, and its terms are added, not averaged.
  zh: |
    在三分类问题中，两个错误类别的得分为 $<<low>>$ 和 $<<high>>$，正确类别的得分为 $s$。
    多类 SVM 损失的间隔为 <<margin>>，各项求和，不取平均。
parts:
  least:
    kind: number
    ask:
      en: What is the smallest $s$ that makes the loss 0?
      zh: 使损失为 0 的最小的 $s$ 是多少？
    answer: high + margin
    solution:
      en: It must beat the best wrong score by the margin, so $s = <<high>> + <<margin>> = <<answer>>$.
      zh: 它须比最高的错误得分高出一个间隔，故 $s = <<high>> + <<margin>> = <<answer>>$。
  score:
    kind: number
    points: 3
    ask:
      en: For which $s$ is the loss equal to <<loss>>?
      zh: $s$ 为多少时损失等于 <<loss>>？
    answer: (low + high + 2 * margin - loss) / 2
    solution:
      en: |
        With only one term positive, the loss would be at most $<<high - low>>$, so both are. Then
        $(<<low>> - s + <<margin>>) + (<<high>> - s + <<margin>>) = <<loss>>$ gives $s = <<answer>>$.
      zh: |
        只有一项为正时，损失至多为 $<<high - low>>$，所以两项都为正。
        由 $(<<low>> - s + <<margin>>) + (<<high>> - s + <<margin>>) = <<loss>>$ 得 $s = <<answer>>$。
mistakes:
  hinge-margin-dropped:
    least: high
    score: (low + high - loss) / 2 if loss > high - low else high - loss
