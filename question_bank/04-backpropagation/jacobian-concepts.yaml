topic: 4.jacobian
difficulty: 2
tests: [4.jacobian, jacobian-definition]
about: {en: gradients and Jacobians, zh: 梯度与雅可比矩阵}
facts:
  shape:
    says:
      en: For a scalar loss $L$, $\partial L / \partial x$ always has the shape of $x$.
      zh: 标量损失对变量的梯度总是与该变量形状相同。
    why:
      en: There is one partial derivative for each entry.
      zh: 每个元素对应一个偏导数。
  entries:
    says:
      en: A map from $N$ inputs to $M$ outputs has $MN$ Jacobian entries.
      zh: $N$ 维到 $M$ 维映射的雅可比矩阵有 $MN$ 个元素。
    why:
      en: Each output is differentiated with respect to each input.
      zh: 每个输出都要对每个输入求导。
  diagonal:
    says:
      en: An elementwise activation has a diagonal Jacobian.
      zh: 逐元素激活函数的雅可比矩阵是对角阵。
    why:
      en: Each output depends on its own input alone.
      zh: 每个输出只依赖于对应的那个输入。
  implicit:
    says:
      en: Backpropagation need not build the full Jacobian of a layer.
      zh: 反向传播可以不构造完整的雅可比矩阵。
    why:
      en: It needs the Jacobian's product with the upstream gradient, which has a direct formula.
      zh: 它只需要雅可比矩阵与上游梯度的乘积，而这有直接的公式。
  linear:
    says:
      en: The Jacobian of $x \mapsto Wx$ is the same matrix at every $x$.
      zh: $y = Wx$ 对 $x$ 的雅可比矩阵不随 $x$ 变化。
    why: {en: Its entries are those of $W$., zh: 它的元素就是 $W$ 的元素。}
myths:
  square:
    says:
      en: A layer's Jacobian must be a square matrix.
      zh: 网络中一层的雅可比矩阵一定是一个方阵。
    why:
      en: It is square only with as many outputs as inputs.
      zh: 只有输出与输入的维数相同时才是方阵。
    contradicts: entries
  output-shape:
    says:
      en: The gradient at a layer's input has the output's shape.
      zh: 损失对某层输入的梯度与该层的输出形状相同。
    why: {en: It has the shape of the input., zh: 它与输入的形状相同。}
    contradicts: shape
  softmax-diagonal:
    says:
      en: The Jacobian of a softmax layer is a diagonal matrix.
      zh: Softmax 层的雅可比矩阵是对角阵。
    why:
      en: Each output depends on each score through the denominator.
      zh: 每个输出都通过分母依赖于各个得分。
  inverse:
    says:
      en: The backward pass multiplies by the inverse of the Jacobian.
      zh: 反向传播时乘的是雅可比矩阵的逆。
    why:
      en: It multiplies by the Jacobian or its transpose. Nothing is inverted.
      zh: 乘的是雅可比矩阵或其转置，不需要求逆。
  second:
    says:
      en: A Jacobian holds all the second derivatives of a function.
      zh: 雅可比矩阵由函数的所有二阶偏导数组成。
    why:
      en: It holds first derivatives. Second ones form the Hessian.
      zh: 它由一阶偏导数组成；二阶偏导数组成的是 Hessian 矩阵。
