topic: 4.sigmoid-tanh
difficulty: 1
about: {en: the sigmoid and tanh, zh: sigmoid 与 tanh}
facts:
  saturate:
    says:
      en: Both have gradients near 0 for inputs far from 0.
      zh: 输入的绝对值很大时，两者的梯度都接近 0。
    why: {en: Their curves flatten at both ends., zh: 两条曲线在两端都趋于平坦。}
  centred:
    says:
      en: Tanh is centred on zero, and the sigmoid is not.
      zh: tanh 以零为中心，sigmoid 则不是。
    why:
      en: Its range is $(-1, 1)$, and the sigmoid's is $(0, 1)$.
      zh: tanh 的值域是 $(-1, 1)$，sigmoid 的是 $(0, 1)$。
  quarter:
    says:
      en: The derivative of the sigmoid peaks at a value of one quarter.
      zh: Sigmoid 导数的最大值是四分之一。
    why:
      en: It is $\sigma(x) (1 - \sigma(x))$, which is largest at $\sigma(0) = 0.5$.
      zh: 导数为 $\sigma(x) (1 - \sigma(x))$，在 $\sigma(0) = 0.5$ 处取得最大值。
  binary:
    says:
      en: A sigmoid suits the output of a binary classifier.
      zh: Sigmoid 适合用于二分类器的输出层。
    why: {en: Its value can be read as a probability., zh: 它的值可以解释为概率。}
  rescaled:
    says:
      en: Tanh is a sigmoid that has been rescaled and shifted.
      zh: tanh 可由 sigmoid 经缩放和平移得到。
    why: {en: $\tanh x = 2 \sigma(2x) - 1$., zh: $\tanh x = 2 \sigma(2x) - 1$。}
myths:
  tanh-safe:
    says:
      en: Unlike the sigmoid, tanh does not saturate for large inputs.
      zh: 与 sigmoid 不同，tanh 在输入很大时不会饱和。
    why:
      en: It flattens towards $\pm 1$, and its gradient vanishes there.
      zh: 它趋于 $\pm 1$ 时变得平坦，梯度随之消失。
    contradicts: saturate
  negative:
    says:
      en: A sigmoid gives a negative output for a negative input.
      zh: 输入为负时，sigmoid 的输出也为负。
    why: {en: The output then lies between 0 and 0.5., zh: 此时输出在 0 到 0.5 之间。}
    contradicts: centred
  steepest:
    says:
      en: The sigmoid is steepest where its output is close to 1.
      zh: Sigmoid 在输出接近 1 的地方最陡。
    why: {en: It is steepest where its output is 0.5., zh: 它在输出为 0.5 处最陡。}
    contradicts: saturate
  sum-one:
    says:
      en: The sigmoid outputs of one layer add up to 1.
      zh: 同一层各 sigmoid 的输出之和等于 1。
    why:
      en: Each unit is squashed alone. Softmax makes outputs sum to 1.
      zh: 各神经元独立计算；使输出之和为 1 的是 softmax。
  same-slope:
    says:
      en: Both functions have the same slope at an input of zero.
      zh: 在输入为 0 的地方，两个函数的斜率相同。
    why:
      en: The sigmoid's slope there is 0.25, and that of tanh is 1.
      zh: 该处 sigmoid 的斜率为 0.25，tanh 的为 1。
