topic: 7.init-scale
difficulty: 1
about:
  en: preprocessing and the scale of initial weights
  zh: 数据预处理与初始权重的尺度
facts:
  symmetry:
    says:
      en: Random weights let the units of a layer learn different features.
      zh: 随机的初始权重使同一层的单元能够学到不同的特征。
    why:
      en: Units that start alike would get the same gradients.
      zh: 初始值相同的单元会得到相同的梯度。
  fades:
    says:
      en: Very small weights make a deep tanh net's activations fade to 0.
      zh: 初始权重过小，深层 tanh 网络的激活值趋于 0。
    why: {en: Each layer shrinks the signal again., zh: 每一层都把信号再缩小一次。}
  saturates:
    says:
      en: Very large weights push tanh units to where their slope is near 0.
      zh: 初始权重过大时，tanh 单元的导数会接近于 0。
    why: {en: The units saturate near −1 and 1., zh: 单元在 −1 和 1 附近饱和。}
  train-statistics:
    says:
      en: Test inputs are standardized with only the training set's statistics.
      zh: 对测试输入做标准化时，只使用训练集的统计量。
    why:
      en: The network must see the same transformation as in training.
      zh: 网络看到的变换必须与训练时一致。
  zero-biases:
    says:
      en: If the weights are random, all the biases can start at 0.
      zh: 权重随机初始化时，所有偏置都可以初始化为 0。
    why: {en: The weights already break the symmetry., zh: 权重已经打破了对称性。}
myths:
  constant-ok:
    says:
      en: Setting all weights to one nonzero constant breaks symmetry.
      zh: 把所有权重设为同一个非零常数即可打破对称性。
    why:
      en: The units of a layer still compute the same thing.
      zh: 同一层的各单元计算的仍是同一个函数。
    contradicts: symmetry
  one-std:
    says:
      en: A standard deviation of 0.01 suits any width and depth.
      zh: 标准差取 0.01 适用于任何宽度和深度的网络。
    why:
      en: The right scale depends on the fan-in, and a mismatch compounds with depth.
      zh: 合适的尺度取决于扇入，偏差还会随深度累积。
    contradicts: fades
  large-helps:
    says:
      en: Saturating the tanh units gives them larger local gradients.
      zh: 使 tanh 单元饱和，可以增大它们的局部梯度。
    why: {en: A saturated tanh has a slope near 0., zh: tanh 饱和时导数接近 0。}
    contradicts: saturates
  unit-range:
    says:
      en: Standardizing a feature puts all its values between −1 and 1.
      zh: 标准化之后，特征的所有取值都在 −1 与 1 之间。
    why:
      en: It fixes the mean and the variance, not the range.
      zh: 它固定的是均值和方差，而不是取值范围。
  makes-normal:
    says:
      en: Standardizing a skewed feature turns its distribution into a normal one.
      zh: 对分布偏斜的特征做标准化，就能使它变为正态分布。
    why:
      en: A shift and a scale do not change the distribution's shape.
      zh: 平移和缩放不改变分布的形状。
