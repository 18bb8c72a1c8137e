topic: 4.gate-patterns
difficulty: 1
about: {en: gradient flow through gates, zh: 梯度在各种门中的流动}
facts:
  add:
    says:
      en: An add gate passes the whole gradient to each input.
      zh: 加法门把梯度完整地传给每个输入。
    why: {en: Its local gradient is 1 for each input., zh: 它对每个输入的局部梯度都是 1。}
  swap:
    says:
      en: A multiply gate scales upstream gradients by the other input.
      zh: 乘法门把梯度乘以另一个输入的值再传回。
    why:
      en: The derivative of $ab$ with respect to $a$ is $b$.
      zh: $ab$ 对 $a$ 的导数是 $b$。
  route:
    says:
      en: A max gate routes the whole gradient to its larger input.
      zh: max 门把全部梯度传给较大的输入。
    why:
      en: A small change in the smaller input does not affect the output.
      zh: 较小的输入稍有变化，不会影响输出。
  fork:
    says:
      en: A value used in several places gets the sum of their gradients.
      zh: 多处使用的变量得到各条支路的梯度之和。
    why:
      en: Each use is a separate path to the loss.
      zh: 每一处使用都是通向损失的一条路径。
  zero:
    says:
      en: If one factor of a product is 0, the other gets no gradient.
      zh: 乘积的一个因子为 0，则另一个的梯度为 0。
    why: {en: Its local gradient is that 0., zh: 它的局部梯度正是这个 0。}
myths:
  halves:
    says:
      en: An add gate gives each of two inputs half the gradient.
      zh: 加法门给两个输入各传一半的梯度。
    why: {en: Each gets the whole gradient., zh: 每个输入都得到完整的梯度。}
    contradicts: add
  larger-factor:
    says:
      en: In a product, the larger factor gets the larger gradient.
      zh: 在乘积中，较大的因子得到较大的梯度。
    why:
      en: Each is scaled by the other factor, so 2 and 5 get gradients in the ratio 5 to 2.
      zh: 梯度要乘以另一个因子，如 2 和 5 的梯度之比为 5 比 2。
    contradicts: [swap, zero]
  max-scales:
    says:
      en: A max gate multiplies the gradient by its larger input.
      zh: max 门把梯度乘以较大的输入值再传回。
    why: {en: The winner's local gradient is 1., zh: 较大输入的局部梯度是 1。}
    contradicts: route
  fork-max:
    says:
      en: A value used in several places keeps just its largest gradient.
      zh: 多处使用的变量，梯度取各支路的最大值。
    why: {en: The gradients of the branches are added., zh: 各支路的梯度要相加。}
    contradicts: fork
  add-values:
    says:
      en: An add gate shares the gradient in proportion to its inputs.
      zh: 加法门按各输入的大小成比例地分配梯度。
    why:
      en: Its local gradients are 1, whatever the inputs.
      zh: 无论输入是多少，局部梯度都是 1。
    contradicts: add
