topic: 3.momentum
difficulty: 2
about:
  en: momentum ($v \leftarrow \rho v + g$, $x \leftarrow x - \alpha v$)
  zh: 动量法（$v \leftarrow \rho v + g$，$x \leftarrow x - \alpha v$）
facts:
  coasts:
    says:
      en: The parameters can keep moving where the gradient is 0.
      zh: 梯度为 0 时，参数仍可能继续移动。
    why:
      en: The velocity keeps a share $\rho$ of its last value.
      zh: 速度保留了上一步的 $\rho$ 倍。
  damps:
    says:
      en: Gradients that keep changing sign partly cancel in the velocity.
      zh: 符号反复变化的梯度在 $v$ 中部分抵消。
    why:
      en: The velocity is a weighted sum of past gradients.
      zh: 速度是历史梯度的加权和。
  plain:
    says:
      en: With $\rho = 0$ it takes the same steps as plain SGD.
      zh: $\rho = 0$ 时，它与普通 SGD 没有区别。
    why: {en: The velocity is then just the current gradient., zh: 此时速度就是当前梯度。}
  overshoots:
    says:
      en: It can overshoot a minimum and then turn back.
      zh: 它可能冲过极小点，然后再折返。
    why: {en: The velocity takes several steps to reverse., zh: 速度需要若干步才能反向。}
  state:
    says:
      en: It stores one extra number for each parameter.
      zh: 它要为每个参数都多存储一个数。
    why:
      en: The velocity has the same shape as the parameters.
      zh: 速度与参数的形状相同。
myths:
  downhill:
    says:
      en: Each step goes along the current negative gradient.
      zh: 每一步更新都沿当前的负梯度方向。
    why:
      en: The step is set by the velocity, which includes earlier gradients.
      zh: 更新沿速度的反方向进行，而速度包含历史梯度。
    contradicts: [coasts, overshoots]
  equal-weights:
    says:
      en: Old and recent gradients weigh the same in the velocity.
      zh: 各步历史梯度在速度中的权重都相同。
    why:
      en: A gradient from $k$ steps ago has weight $\rho^k$.
      zh: $k$ 步之前的梯度，权重为 $\rho^k$。
  forgets:
    says:
      en: A larger $\rho$ forgets old gradients sooner.
      zh: $\rho$ 越大，旧梯度被遗忘得越快。
    why:
      en: A larger $\rho$ keeps more of the old velocity.
      zh: $\rho$ 越大，旧速度保留得越多。
  curvature:
    says:
      en: It uses second derivatives to choose the direction.
      zh: 它利用二阶导数来选择更新的方向。
    why:
      en: It uses first derivatives and their history alone.
      zh: 它只用到一阶导数及其历史。
  shortens:
    says:
      en: On a steady slope, its steps become shorter and shorter.
      zh: 在坡度不变的斜面上，步长越来越短。
    why:
      en: Equal gradients add up, so the steps lengthen.
      zh: 相同的梯度不断累积，步长会变长。
