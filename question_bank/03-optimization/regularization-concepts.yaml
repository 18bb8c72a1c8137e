topic: 3.regularization
difficulty: 1
about: {en: regularization with a penalty $\lambda R(W)$, zh: 正则项 $\lambda R(W)$}
facts:
  sparse:
    says:
      en: An L1 penalty tends to drive some weights exactly to 0.
      zh: L1 正则化倾向于使部分权重恰好变为 0。
    why:
      en: Its pull towards 0 does not weaken as a weight shrinks.
      zh: 权重变小时，它把权重拉向 0 的力度并不减弱。
  spread:
    says:
      en: An L2 penalty favours many small weights over a few large ones.
      zh: L2 正则化偏好数值小而分散的权重。
    why:
      en: Squaring makes $(1, 0)$ cost twice as much as $(0.5, 0.5)$.
      zh: 平方使 $(1, 0)$ 的代价是 $(0.5, 0.5)$ 的两倍。
  underfit:
    says:
      en: Too large a $\lambda$ can make the model underfit.
      zh: $\lambda$ 过大可能使模型欠拟合。
    why:
      en: The penalty then outweighs the need to fit the data.
      zh: 此时正则项压过了拟合数据的需要。
  weights-only:
    says:
      en: $R(W)$ depends only on the weights, not on the samples.
      zh: $R(W)$ 只由权重算出，与样本无关。
    why:
      en: It expresses a preference among models, apart from their fit.
      zh: 它表达的是对模型的偏好，与拟合程度无关。
  trade:
    says:
      en: It can raise the training error yet lower the test error.
      zh: 它可能提高训练误差，却降低测试误差。
    why:
      en: It keeps the model from fitting noise in the training set.
      zh: 它阻止模型去拟合训练集中的噪声。
myths:
  l2-sparse:
    says:
      en: An L2 penalty gives sparser weights than an L1 penalty.
      zh: L2 正则化得到的权重比 L1 更稀疏。
    why:
      en: L2 shrinks weights but seldom makes them 0. L1 does.
      zh: L2 使权重缩小，但很少变为 0；产生稀疏的是 L1。
    contradicts: [sparse, spread]
  learned:
    says:
      en: $\lambda$ is learned with $W$ by minimizing the training loss.
      zh: $\lambda$ 与 $W$ 一起通过最小化训练损失学得。
    why:
      en: That would drive it to 0. It is chosen on validation data.
      zh: 那样只会把它压到 0；它应在验证集上选择。
  always-helps:
    says:
      en: A larger $\lambda$ always gives a higher test accuracy.
      zh: 增大 $\lambda$ 总能提高测试准确率。
    why: {en: Past some point the model underfits., zh: 超过一定程度后，模型会欠拟合。}
    contradicts: underfit
  fits-training:
    says:
      en: Its aim is to fit the training data more closely.
      zh: 它的目的是让模型更贴合训练数据。
    why:
      en: It gives up some training fit in order to generalize.
      zh: 它牺牲一些训练集上的拟合，换取泛化能力。
    contradicts: trade
  fewer:
    says:
      en: An L2 penalty cuts the number of parameters that must be stored.
      zh: L2 正则化能减少必须存储的参数的个数。
    why:
      en: It changes the values of the weights, not their number.
      zh: 它改变的是权重的数值，而不是个数。
