topic: 8.vanishing
tests: [8.vanishing, rnn-jacobian]
shows: [8.vanishing, rnn-jacobian, clipping-rule]
about: {en: gradients in a plain tanh RNN, zh: 普通 RNN（采用 tanh）的梯度}
facts:
  below-one:
    says:
      en: If all singular values of $W_{hh}$ are below 1, distant gradients vanish.
      zh: 若 $W_{hh}$ 的所有奇异值都小于 1，远距离的梯度会消失。
    why:
      en: Every step back then shrinks the gradient's norm.
      zh: 此时每回传一步，梯度的范数都会缩小。
  saturation:
    says:
      en: Saturated units can make gradients vanish even with large weights.
      zh: 即使权重很大，单元饱和也可能使梯度消失。
    why: {en: The derivative of a saturated tanh is near 0., zh: tanh 饱和时导数接近 0。}
  direction:
    says:
      en: Clipping by norm never changes which way the gradient is pointing.
      zh: 按范数裁剪绝不会改变梯度向量的方向。
    why:
      en: It multiplies the whole gradient by one positive number.
      zh: 它只是把整个梯度乘以一个正数。
  near-terms:
    says:
      en: When gradients vanish, nearby steps dominate the weight updates.
      zh: 梯度消失时，权重更新主要由邻近的时间步决定。
    why:
      en: The short paths survive, while the long ones contribute almost nothing.
      zh: 短路径的梯度得以保留，长路径几乎没有贡献。
  slope-bound:
    says:
      en: The derivative of tanh is at most 1, whatever its input is.
      zh: tanh 在任何输入处的导数都不超过 1。
    why: {en: It is $1 - \tanh^2 z$., zh: 其导数为 $1 - \tanh^2 z$。}
myths:
  must-explode:
    says:
      en: If $W_{hh}$ has a singular value above 1, gradients always explode.
      zh: 若 $W_{hh}$ 有大于 1 的奇异值，梯度就一定会爆炸。
    why:
      en: They can explode, but saturation or their direction may still make them vanish.
      zh: 只是可能爆炸；由于饱和或方向的原因，梯度仍可能消失。
    contradicts: saturation
  clip-cures:
    says:
      en: Clipping by norm cures both the exploding and the vanishing gradient.
      zh: 按范数裁剪能同时解决梯度爆炸和梯度消失。
    why:
      en: It shrinks large gradients and leaves small ones alone.
      zh: 它只缩小过大的梯度，不改变较小的梯度。
  tanh-safe:
    says:
      en: Because tanh is bounded, the gradients can never explode.
      zh: 由于 tanh 有界，梯度绝不会爆炸。
    why:
      en: The states are bounded, but each step back also multiplies by $W_{hh}$.
      zh: 有界的是状态；每回传一步还要乘以 $W_{hh}$。
  linear-decay:
    says:
      en: A vanishing gradient shrinks linearly with the number of steps.
      zh: 梯度消失时，梯度随回传步数的增加而线性减小。
    why:
      en: The factors multiply, so it shrinks exponentially.
      zh: 各因子连乘，梯度按指数衰减。
  rate-cures:
    says:
      en: A higher learning rate lets far steps count as much as near ones.
      zh: 只要调大学习率，远处时间步的贡献就能与近处的相当。
    why:
      en: It scales all terms alike, so the distant ones stay negligible.
      zh: 各项被同比例放大，远处的项仍可忽略不计。
