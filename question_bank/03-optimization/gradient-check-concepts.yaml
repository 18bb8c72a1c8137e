topic: 3.gradient-check
difficulty: 2
about: {en: numerical and analytic gradients, zh: 数值梯度与解析梯度}
facts:
  cost:
    says:
      en: A numerical gradient needs a new loss evaluation for each parameter.
      zh: 求数值梯度需要为每个参数重新计算损失。
    why: {en: Each parameter is perturbed on its own., zh: 每个参数都要单独扰动。}
  roles:
    says:
      en: Numerical gradients serve to check the analytic ones.
      zh: 数值梯度可用来检验解析梯度是否正确。
    why:
      en: They are slow, but hard to get wrong.
      zh: 它虽然慢，但不容易写错。
  central:
    says:
      en: A central difference is usually more accurate than a one-sided one.
      zh: 中心差分的结果通常比单侧差分更加准确。
    why:
      en: For a smooth function its error is of order $h^2$ rather than $h$.
      zh: 对光滑函数，它的误差是 $h^2$ 阶而不是 $h$ 阶。
  kink:
    says:
      en: Correct code can fail a check near a ReLU's kink.
      zh: 在 ReLU 折点附近，正确的实现也可能通不过检查。
    why:
      en: The two sampled points may lie on different linear pieces.
      zh: 两个取样点可能落在不同的线性段上。
  only-loss:
    says:
      en: A numerical gradient needs only values of the loss.
      zh: 求数值梯度只需损失函数的值。
    why:
      en: It takes differences and uses no derivative formula.
      zh: 它只做差分，不用任何求导公式。
myths:
  smaller:
    says:
      en: In floating point, a smaller step is always more accurate.
      zh: 浮点运算中，步长更小，数值梯度总是更准确。
    why:
      en: With a tiny step, rounding error swamps the difference.
      zh: 步长过小时，舍入误差会淹没差值。
  train-numeric:
    says:
      en: Large networks are usually trained with numerical gradients.
      zh: 大型网络通常使用数值梯度来训练。
    why:
      en: That would take a forward pass for each parameter at each step.
      zh: 那样每一步都要为每个参数做一次前向传播。
    contradicts: [roles, cost]
  equal:
    says:
      en: With correct code, the two gradients will agree to the last digit.
      zh: 实现正确时，两种梯度的每一位都会相同。
    why:
      en: The numerical one is approximate, so a small relative error is expected.
      zh: 数值梯度是近似值，存在很小的相对误差是正常的。
    contradicts: kink
  backprop-differences:
    says:
      en: Backpropagation works by finite differences.
      zh: 反向传播是在每一层上做有限差分。
    why:
      en: It applies the chain rule to exact local derivatives.
      zh: 它对精确的局部导数应用链式法则。
  converges:
    says:
      en: Passing a gradient check means that training will converge.
      zh: 通过了梯度检查就说明训练将会收敛。
    why:
      en: It tests the gradient, and says nothing about the rate or the model.
      zh: 它只检验梯度，与学习率和模型是否合适无关。
