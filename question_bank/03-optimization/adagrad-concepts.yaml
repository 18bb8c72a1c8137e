topic: 3.adagrad
difficulty: 2
about: {en: AdaGrad, zh: AdaGrad}
facts:
  falls:
    says:
      en: A parameter's effective learning rate never rises.
      zh: 每个参数的有效学习率永远不会上升。
    why: {en: The sum of squared gradients cannot fall., zh: 梯度平方的累加和不会减小。}
  sparse:
    says:
      en: Parameters that seldom get a gradient keep a higher rate.
      zh: 很少获得梯度的参数保持较高的学习率。
    why: {en: Their sums of squares stay small., zh: 它们的梯度平方和一直较小。}
  own:
    says:
      en: Every parameter has an effective learning rate of its own.
      zh: 所有参数都有各自的有效学习率。
    why: {en: The squares are summed entry by entry., zh: 梯度平方是逐元素累加的。}
  stalls:
    says:
      en: In a long run, it can slow to a crawl before converging.
      zh: 训练较久时，它可能未收敛就几乎停滞。
    why: {en: The denominator keeps growing., zh: 分母不断增大。}
  epsilon:
    says:
      en: The small constant $\epsilon$ guards against division by zero.
      zh: 很小的常数 $\epsilon$ 是用来防止除以零的。
    why:
      en: The sum is 0 until a parameter gets its first gradient.
      zh: 参数获得第一个非零梯度之前，累加和为 0。
myths:
  recovers:
    says:
      en: The rate recovers once the gradients become small.
      zh: 梯度变小之后，有效学习率会回升。
    why: {en: Old squares stay in the sum., zh: 旧的梯度平方一直保留在累加和中。}
    contradicts: [falls, stalls]
  steep:
    says:
      en: Parameters with large past gradients get a higher rate.
      zh: 历史梯度较大的参数会得到更高的有效学习率。
    why:
      en: The step is divided by the root of their sum of squares.
      zh: 步长要除以梯度平方和的平方根。
    contradicts: sparse
  shared:
    says:
      en: All the parameters share a single accumulated sum of squares.
      zh: 所有参数共用同一个累加值。
    why: {en: Each parameter has a sum of its own., zh: 每个参数都有自己的累加和。}
    contradicts: [own, sparse]
  cancel:
    says:
      en: Gradients of opposite sign cancel in its accumulator.
      zh: 符号相反的梯度在累加时会相互抵消。
    why:
      en: They are squared first, so both add to it.
      zh: 梯度先取平方，所以都使累加和增大。
    contradicts: falls
  window:
    says:
      en: Only the most recent gradients affect the size of a step.
      zh: 只有最近几步的梯度会影响步长。
    why:
      en: The whole history counts, with no decay.
      zh: 全部历史梯度都计入，且不衰减。
    contradicts: [stalls, falls]
