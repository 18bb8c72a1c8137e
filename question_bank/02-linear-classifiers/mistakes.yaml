l1-l2-distances-swapped:
  did: {en: swapped the L1 and L2 distances, zh: 混淆了 L1 距离和 L2 距离}
  why:
    en: L1 adds absolute differences. L2 is the root of the sum of their squares.
    zh: L1 距离是差的绝对值之和，L2 距离是差的平方和再开方。
absolute-values-dropped:
  did: {en: added the values with their signs, zh: 求和时没有取绝对值}
  why:
    en: L1 adds absolute values, so positive and negative entries do not cancel.
    zh: L1 对绝对值求和，正负项不会相互抵消。
nearest-neighbour-decides:
  did: {en: let the nearest neighbour decide alone, zh: 只看了最近的一个邻居}
  why: {en: Each of the $k$ nearest points has one vote., zh: 最近的 $k$ 个点各有一票。}
best-single-fold:
  did: {en: judged by the best single fold, zh: 只看了最好的一折}
  why:
    en: Cross-validation compares the means over all the folds.
    zh: 交叉验证比较的是各折的平均值。
score-bias-dropped:
  did: {en: did not add the bias, zh: 没有加上偏置}
  why: {en: The bias is added after the weighted sum., zh: 加权求和之后还要加上偏置。}
  credit: 0.5
score-weights-transposed:
  did: {en: used the transpose of the weight matrix, zh: 误用了权重矩阵的转置}
  why:
    en: In $Wx$, each output comes from one row of $W$.
    zh: 在 $Wx$ 中，每个输出对应 $W$ 的一行。
boundary-bias-sign:
  did: {en: lost a sign in solving for the boundary, zh: 求解决策边界时弄错了符号}
  why:
    en: A term changes sign when it moves to the other side of the equation.
    zh: 移项时要变号。
hinge-correct-class-included:
  did: {en: included the correct class in the sum, zh: 求和时计入了正确类别}
  why:
    en: The sum runs over the wrong classes. The correct one would add the margin itself.
    zh: 只对错误类别求和；计入正确类别会多出一个间隔。
hinge-difference-reversed:
  did: {en: subtracted the scores the wrong way round, zh: 得分相减的方向反了}
  why:
    en: Each term uses $s_j - s_y$, the wrong class's score less the correct one's.
    zh: 每一项用的是 $s_j - s_y$，即错误类别的得分减去正确类别的得分。
hinge-margin-dropped:
  did: {en: left out the margin, zh: 漏了间隔}
  why:
    en: The correct class must win by the margin, so each term is $\max(0, s_j - s_y + \Delta)$.
    zh: 正确类别须领先一个间隔，每一项为 $\max(0, s_j - s_y + \Delta)$。
sample-losses-summed:
  did: {en: summed over the samples instead of averaging, zh: 对样本求和而没有取平均}
  why:
    en: The loss of a batch is the mean, so the sum is divided by the number of samples.
    zh: 批量的损失是平均值，求和后还要除以样本数。
softmax-exp-skipped:
  did: {en: normalized the scores without exponentiating, zh: 没有取指数就直接归一化}
  why:
    en: Softmax divides $e^{s_k}$ by $\sum_j e^{s_j}$.
    zh: Softmax 是用 $e^{s_k}$ 除以 $\sum_j e^{s_j}$。
log-loss-sign-lost:
  did: {en: lost the minus sign of the loss, zh: 漏了损失中的负号}
  why:
    en: The logarithm of a probability is negative, and the loss is $-\ln p_y$.
    zh: 概率的对数为负，损失是 $-\ln p_y$。
softmax-label-not-subtracted:
  did: {en: did not subtract 1 at the correct class, zh: 正确类别处没有减 1}
  why:
    en: The gradient is $p_k$ for a wrong class and $p_y - 1$ for the correct one.
    zh: 错误类别的梯度为 $p_k$，正确类别的梯度为 $p_y - 1$。
softmax-gradient-negated:
  did: {en: reversed the sign of the softmax gradient, zh: softmax 梯度的符号反了}
  why:
    en: Raising the correct score lowers the loss, so its gradient is negative.
    zh: 提高正确类别的得分会降低损失，所以它的梯度为负。
