topic: 2.svm-loss
difficulty: 2
about: {en: the multiclass SVM loss with margin 1, zh: 间隔为 1 的多类 SVM 损失}
shows: [2.svm-loss, initial-loss]
facts:
  start:
    says:
      en: Equal scores for the $C$ classes give a loss of $C - 1$.
      zh: $C$ 个类别的得分都相等时，损失为 $C - 1$。
    why:
      en: Each of the $C - 1$ wrong classes contributes the margin.
      zh: $C - 1$ 个错误类别各贡献一个间隔。
  right-yet-loss:
    says:
      en: A correctly classified image can have a positive loss.
      zh: 分类正确的图像，损失也可能为正。
    why:
      en: The correct class may lead by less than the margin.
      zh: 正确类别的领先幅度可能小于间隔。
  doubling:
    says:
      en: If the loss is 0, doubling the scores leaves it at 0.
      zh: 若损失为 0，得分加倍后损失仍为 0。
    why:
      en: Each lead of at least 1 becomes a lead of at least 2.
      zh: 原来至少为 1 的领先幅度变为至少为 2。
  differences:
    says:
      en: The loss depends only on the differences between scores.
      zh: 损失只取决于各类得分之差。
    why:
      en: Each term is $\max(0, s_j - s_y + 1)$.
      zh: 每一项都是 $\max(0, s_j - s_y + 1)$。
  squared:
    says:
      en: Squaring the terms gives more weight to the large violations.
      zh: 各项取平方会加重对严重错误的惩罚。
    why:
      en: A violation of 3 then costs 9 times as much as a violation of 1.
      zh: 原来为 3 和 1 的两项，平方后之比为 9 比 1。
myths:
  start-zero:
    says:
      en: Equal scores for the classes give a loss of 0.
      zh: 各个类别得分相等时，损失为 0。
    why:
      en: No wrong class is beaten by the margin, so the loss is $C - 1$.
      zh: 每个错误类别都不满足间隔要求，损失为 $C - 1$。
    contradicts: start
  keeps-falling:
    says:
      en: The loss keeps falling as long as the correct score rises.
      zh: 正确类别的得分不断提高，损失就不断下降。
    why:
      en: Once each margin is met, the loss stays at 0.
      zh: 间隔都满足之后，损失保持为 0。
  bounded:
    says:
      en: One image's loss is at most the number of classes.
      zh: 单幅图像的损失不会超过类别数。
    why:
      en: It grows without bound as a wrong score rises.
      zh: 错误类别的得分升高时，损失可以无限增大。
  unique:
    says:
      en: Only one weight matrix can give a loss of exactly 0.
      zh: 使损失为 0 的权重矩阵只能有一个。
    why:
      en: Scaling up such a classifier's scores keeps the loss at 0.
      zh: 把这样的分类器的得分同比放大，损失仍为 0。
    contradicts: doubling
  probabilities:
    says:
      en: It first turns the class scores into class probabilities.
      zh: 计算前要先把得分转换为概率。
    why:
      en: It uses the raw scores. Probabilities belong to the softmax loss.
      zh: 它直接使用原始得分，转换为概率的是 softmax 损失。
