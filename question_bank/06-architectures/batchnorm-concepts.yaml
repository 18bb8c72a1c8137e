topic: 6.batchnorm
shows: [6.batchnorm, batchnorm-undo, batchnorm-axis, batchnorm-parameters]
about:
  en: batch normalization (BN) in training
  zh: 训练时的批归一化（BN）
facts:
  others:
    says:
      en: A sample's output depends on the other samples in its batch.
      zh: 一个样本的输出与同批的其他样本有关。
    why:
      en: They all enter the mean and the variance.
      zh: 同批样本都参与均值和方差的计算。
  undo:
    says:
      en: Suitable values of $\gamma$ and $\beta$ can undo the normalization.
      zh: 取适当的 $\gamma$ 和 $\beta$，就可以抵消归一化的作用。
    why:
      en: Take $\gamma = \sqrt{\sigma^2 + \epsilon}$ and $\beta = \mu$.
      zh: 取 $\gamma = \sqrt{\sigma^2 + \epsilon}$、$\beta = \mu$ 即可。
  bias:
    says:
      en: It cancels a constant bias added by the layer that comes directly before it.
      zh: 紧邻的前一层所加的偏置会被它抵消。
    why:
      en: The bias moves the mean by the same amount, and the mean is subtracted.
      zh: 偏置使均值等量平移，减去均值后即被消去。
  rate:
    says:
      en: It usually lets a network train at a higher learning rate.
      zh: 它通常使网络能用更大的学习率训练。
    why:
      en: It keeps the scale of each layer's inputs under control.
      zh: 它使各层输入的尺度保持稳定。
  per-channel:
    says:
      en: After a convolution, it learns one $\gamma$ and one $\beta$ for each channel.
      zh: 用在卷积之后时，它对每个通道学习一对 $\gamma$、$\beta$。
    why:
      en: All positions of a channel share them.
      zh: 同一通道的所有位置共用这对参数。
myths:
  unit-output:
    says:
      en: Its final output has mean 0 and variance 1, whatever it learns.
      zh: 无论学到什么参数，其输出均值为 0、方差为 1。
    why:
      en: That holds for $\hat{x}$, before $\gamma$ and $\beta$ are applied.
      zh: 这只对缩放、平移之前的 $\hat{x}$ 成立。
    contradicts: undo
  gaussian:
    says:
      en: It makes each feature's values follow a normal distribution.
      zh: 它把每个特征的分布都变成正态分布。
    why:
      en: Shifting and scaling leave a distribution's shape as it was.
      zh: 平移和缩放不改变分布的形状。
  small-batch:
    says:
      en: Its statistics become more reliable as the batch gets smaller.
      zh: 批量越小，它估计的统计量就越可靠。
    why:
      en: Fewer samples give noisier estimates.
      zh: 样本越少，估计的噪声越大。
  per-sample:
    says:
      en: It learns one $\gamma$ and one $\beta$ for each sample in the batch.
      zh: 它对批量中的每个样本分别学习一对 $\gamma$、$\beta$。
    why:
      en: They belong to features or channels, whatever the batch size.
      zh: 这对参数属于特征（通道），与批量大小无关。
    contradicts: per-channel
  weights:
    says:
      en: It normalizes the weights of the layer that comes before it.
      zh: 它归一化的对象是紧邻的前一层的各个权重。
    why:
      en: It normalizes that layer's outputs.
      zh: 它归一化的是前一层的输出。
