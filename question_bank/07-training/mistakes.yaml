init-variance-for-std:
  did: {en: gave the variance for the standard deviation, zh: 把方差当成了标准差}
  why:
    en: The standard deviation is the square root of the variance.
    zh: 标准差是方差的平方根。
init-std-not-squared:
  did: {en: used the standard deviation as the variance, zh: 把标准差当成了方差}
  why:
    en: The variance is the square of the standard deviation.
    zh: 方差是标准差的平方。
fan-in-kernel-omitted:
  did: {en: left the kernel's area out of the fan-in, zh: 计算扇入时漏乘了卷积核面积}
  why:
    en: One output of a convolution sums $K^2 C_{\mathrm{in}}$ inputs.
    zh: 卷积的一个输出由 $K^2 C_{\mathrm{in}}$ 个输入求和得到。
fan-out-for-fan-in:
  did: {en: worked out the fan-in from the output channels, zh: 用输出通道数计算了扇入}
  why: {en: The fan-in counts the inputs of one unit., zh: 扇入是一个单元的输入个数。}
kaiming-two-misplaced:
  did: {en: put the 2 in the wrong place, zh: 因子 2 放错了位置}
  why:
    en: Kaiming's variance is $2 / D_{\mathrm{in}}$, so the 2 is in the numerator and under the root.
    zh: Kaiming 初始化的方差是 $2 / D_{\mathrm{in}}$，2 在分子上，求标准差时也在根号内。
relu-halving-ignored:
  did: {en: ignored that ReLU zeroes half the signal, zh: 忽略了 ReLU 会把一半信号置零}
  why:
    en: ReLU halves the mean square of a symmetric signal, so the weights need twice the variance.
    zh: ReLU 使对称信号的均方值减半，因此权重的方差需要加倍。
layer-gains-added:
  did: {en: added the layers' gains, zh: 把各层的增益相加}
  why:
    en: Each layer multiplies the variance, so the gains compound.
    zh: 每一层都把方差乘以一个倍数，各层的增益应连乘。
standardized-by-variance:
  did: {en: divided by the variance, zh: 除以了方差}
  why:
    en: Dividing by the standard deviation is what makes the variance 1.
    zh: 除以标准差才能使方差为 1。
standardized-without-centring:
  did: {en: did not subtract the mean, zh: 没有减去均值}
  why:
    en: Standardizing subtracts the mean before it divides.
    zh: 标准化要先减去均值，再除以标准差。
keep-drop-swapped:
  did: {en: swapped the keep and drop probabilities, zh: 混淆了保留概率与丢弃概率}
  why:
    en: The two add up to 1, and survivors are divided by the probability of being kept.
    zh: 两者之和为 1，保留下来的单元应除以保留概率。
dropout-unscaled:
  did: {en: did not rescale the surviving units, zh: 没有缩放保留下来的单元}
  why:
    en: Inverted dropout divides survivors by the keep probability, so that the expected value is unchanged.
    zh: 反向暂退法把保留的单元除以保留概率，使期望值不变。
dropout-scaled-at-test:
  did: {en: scaled the activations at test time, zh: 测试时也做了缩放}
  why:
    en: Inverted dropout scales in training, and does nothing at test time.
    zh: 反向暂退法在训练时缩放，测试时不做任何处理。
dropout-mask-ignored-backward:
  did: {en: sent gradient through dropped units, zh: 让梯度通过了被丢弃的单元}
  why:
    en: The backward pass uses the forward pass's mask.
    zh: 反向传播要使用与前向传播相同的掩码。
dropout-mean-not-subtracted:
  did: {en: gave the mean square for the variance, zh: 把均方值当成了方差}
  why:
    en: The variance is the mean square less the square of the mean.
    zh: 方差等于均方值减去均值的平方。
initial-loss-as-probability:
  did: {en: gave the probability instead of the loss, zh: 把概率当成了损失}
  why:
    en: Each class has probability $1/C$, so the loss is $-\ln(1/C) = \ln C$.
    zh: 每个类别的概率为 $1/C$，故损失为 $-\ln(1/C) = \ln C$。
initial-penalty-ignored:
  did: {en: left out the regularization term, zh: 漏算了正则项}
  why:
    en: The penalty is added to the cross-entropy, and random weights make it positive from the start.
    zh: 正则项要加到交叉熵上；权重是随机初始化的，故它一开始就大于 0。
search-grid-values-as-trials:
  did: {en: counted every grid trial as a new value, zh: 以为网格的每次试验都取到新值}
  why:
    en: A grid repeats each value of one hyperparameter for every combination of the others.
    zh: 网格中，一个超参数的每个取值都会随其他超参数的组合而重复。
search-uniform-scale:
  did: {en: measured the range on a linear scale, zh: 按线性尺度计算了区间占比}
  why:
    en: The exponent is drawn uniformly, so compare the ranges of exponents.
    zh: 均匀采样的是指数，应比较指数的区间长度。
search-miss-for-hit:
  did: {en: gave the chance that every trial misses, zh: 求成了全部未命中的概率}
  why:
    en: At least one hit is the complement of no hits.
    zh: “至少命中一次”是“全部未命中”的对立事件。
early-stop-last-kept:
  did: {en: kept the last snapshot, zh: 保留了最后一轮的模型}
  why:
    en: Early stopping keeps the snapshot with the best validation accuracy.
    zh: 早停保留的是验证准确率最高的那一轮的模型。
early-stop-first-dip:
  did: {en: stopped at the first dip, zh: 验证准确率一下降就停止}
  why:
    en: The rule waits the stated number of epochs for a new best.
    zh: 按规则，应等待规定的轮数，看是否出现新的最好成绩。
stochastic-depth-skip-for-keep:
  did: {en: counted the skipped blocks, zh: 算成了被跳过的残差块}
  why:
    en: A block runs with probability 1 minus its probability of being skipped.
    zh: 残差块被执行的概率等于 1 减去被跳过的概率。
stochastic-depth-at-test:
  did: {en: skipped blocks at test time, zh: 测试时也跳过了残差块}
  why:
    en: Blocks are skipped in training only. The test uses them all.
    zh: 只在训练时跳过残差块，测试时全部使用。
