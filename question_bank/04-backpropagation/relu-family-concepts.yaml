topic: 4.relu-family
difficulty: 1
about: {en: ReLU and its variants, zh: ReLU 及其变体}
shows: [4.relu-family, relu-backward]
facts:
  dead:
    says:
      en: A ReLU unit whose input is always negative passes no gradient.
      zh: 输入始终为负的 ReLU 单元不传递梯度。
    why:
      en: Its local gradient is 0 on each sample, so it is called dead.
      zh: 它在每个样本上的局部梯度都是 0，即神经元“死亡”。
  leaky:
    says:
      en: Leaky ReLU keeps a nonzero slope for all negative inputs.
      zh: Leaky ReLU 对所有负输入都有非零的斜率。
    why:
      en: It multiplies them by a small positive constant, so its units do not die.
      zh: 它把负输入乘以一个较小的正数，因此神经元不会“死亡”。
  learned:
    says:
      en: PReLU learns the slope that it gives negative inputs.
      zh: PReLU 负半轴的斜率是训练学到的。
    why:
      en: The slope is a parameter with a gradient of its own.
      zh: 该斜率是参数，有自己的梯度。
  unsaturated:
    says:
      en: ReLU does not saturate as a positive input grows.
      zh: 正输入不断增大时，ReLU 不会饱和。
    why: {en: Its slope stays at 1., zh: 其斜率保持为 1。}
  elu-cost:
    says:
      en: ELU costs more to compute than the plain ReLU does.
      zh: ELU 的计算开销比普通的 ReLU 更大。
    why: {en: It needs an exponential for negative inputs., zh: 输入为负时它要计算指数。}
myths:
  centred:
    says:
      en: The outputs of a layer of ReLU units are centred on zero.
      zh: ReLU 层的输出是以零为中心的。
    why: {en: They are never negative., zh: ReLU 的输出不会为负。}
  linear:
    says:
      en: A network of ReLU layers can represent only linear functions.
      zh: 由 ReLU 层组成的网络只能表示线性函数。
    why:
      en: The kink makes it piecewise linear, which can approximate curves.
      zh: 折点使它成为分段线性函数，可以逼近曲线。
  leaky-learned:
    says:
      en: A Leaky ReLU updates its slope through gradient descent.
      zh: Leaky ReLU 的斜率靠梯度下降更新。
    why: {en: Its slope is a fixed hyperparameter., zh: 它的斜率是固定的超参数。}
  elu-unbounded:
    says:
      en: ELU falls without bound as its input goes to $-\infty$.
      zh: 输入趋于 $-\infty$ 时，ELU 的输出无下界。
    why: {en: It levels off at $-\alpha$., zh: 它趋于 $-\alpha$。}
  clips-gradient:
    says:
      en: ReLU's backward pass sets all negative gradients to 0.
      zh: ReLU 反向传播时把所有负的梯度置为 0。
    why:
      en: It blocks the gradient where the input was negative, whatever the gradient's sign.
      zh: 它在前向输入为负处阻断梯度，与梯度的符号无关。
