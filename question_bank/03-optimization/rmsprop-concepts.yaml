topic: 3.rmsprop
difficulty: 2
about: {en: RMSProp, zh: RMSProp}
shows: [3.rmsprop, 3.adagrad, 3.adam]
facts:
  average:
    says:
      en: It keeps a moving average of the squared gradients.
      zh: 它维护的是梯度平方的滑动平均值。
    why:
      en: Old squares fade by the factor $\rho$ at each step.
      zh: 旧的梯度平方每一步都按因子 $\rho$ 衰减。
  recovers:
    says:
      en: A parameter's effective learning rate can rise again.
      zh: 参数的有效学习率可以重新升高。
    why:
      en: The average falls when recent gradients are small.
      zh: 近期梯度较小时，滑动平均会下降。
  scale:
    says:
      en: Ignoring $\epsilon$, doubling all gradients changes no step.
      zh: 忽略 $\epsilon$ 时，所有梯度加倍不改变步长。
    why: {en: The numerator and the denominator both double., zh: 分子和分母同时加倍。}
  steep:
    says:
      en: It lowers the rate where recent gradients have been large.
      zh: 近期梯度较大的方向上，它会降低学习率。
    why:
      en: The step is divided by their root mean square.
      zh: 步长要除以近期梯度的均方根。
  sign:
    says:
      en: Each parameter is moved opposite to its current gradient.
      zh: 各参数都沿其当前梯度的反方向移动。
    why: {en: The gradient is divided by a positive number., zh: 梯度只是被除以一个正数。}
myths:
  sum:
    says:
      en: It adds up all past squared gradients with equal weight.
      zh: 它把所有历史梯度的平方等权地相加。
    why:
      en: That is AdaGrad. RMSProp lets old ones fade.
      zh: 那是 AdaGrad；RMSProp 会让旧的值衰减。
    contradicts: [average, recovers]
  to-zero:
    says:
      en: Under a constant gradient, its steps shrink towards 0.
      zh: 梯度恒定时，它的步长会逐渐趋于 0。
    why:
      en: The average tends to $g^2$, so the step tends to $\alpha$.
      zh: 滑动平均趋于 $g^2$，步长趋于 $\alpha$。
    contradicts: recovers
  no-rate:
    says:
      en: It does away with the need to choose a learning rate.
      zh: 使用它以后就不需要设置学习率。
    why:
      en: The global rate $\alpha$ still multiplies each step.
      zh: 每一步仍要乘以全局学习率 $\alpha$。
  corrects:
    says:
      en: It corrects its moving average for having started from zero.
      zh: 它对从零开始的滑动平均做偏置修正。
    why:
      en: Adam does that. RMSProp has no bias correction.
      zh: 做偏置修正的是 Adam，RMSProp 没有这一步。
  hessian:
    says:
      en: It divides the gradient by the Hessian's diagonal.
      zh: 它把梯度除以 Hessian 矩阵的对角元。
    why:
      en: It uses squared first derivatives, not second derivatives.
      zh: 它用的是一阶导数的平方，而不是二阶导数。
    contradicts: average
