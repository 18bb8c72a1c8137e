topic: 4.comp-graph
difficulty: 1
about: {en: backpropagation on a computational graph, zh: 计算图上的反向传播}
facts:
  local:
    says:
      en: A node multiplies the upstream gradient by its local gradient.
      zh: 节点把上游梯度乘以自己的局部梯度。
    why:
      en: This is the chain rule, applied to one operation.
      zh: 这就是对单个运算应用链式法则。
  seed:
    says:
      en: The backward pass starts from a gradient equal to 1 at the loss.
      zh: 反向传播开始时，损失处的梯度为 1。
    why:
      en: The derivative of the loss with respect to itself is 1.
      zh: 损失对自身的导数为 1。
  cache:
    says:
      en: The backward pass reuses values from the forward pass.
      zh: 反向传播要用到前向传播算出的数值。
    why:
      en: Many local gradients depend on a node's inputs or output.
      zh: 许多局部梯度依赖于节点的输入或输出。
  one-pass:
    says:
      en: One backward pass yields the gradients for all the parameters.
      zh: 一次反向传播可得到所有参数的梯度。
    why:
      en: Each node's gradient is computed once and reused by those before it.
      zh: 每个节点的梯度只算一次，供它之前的节点复用。
  grouping:
    says:
      en: Merging several nodes into one never changes the input gradients.
      zh: 把若干节点合并为一个，完全不影响输入的梯度。
    why:
      en: The function is the same, so its derivative is too.
      zh: 函数没有变，导数也就不变。
myths:
  adds:
    says:
      en: A node adds its local gradient to the upstream gradient.
      zh: 节点把自己的局部梯度加到传来的上游梯度上。
    why:
      en: Along a path, gradients multiply.
      zh: 沿同一条路径，梯度是相乘的。
    contradicts: local
  per-parameter:
    says:
      en: Every parameter needs its own separate backward pass.
      zh: 每个参数都必须单独做一次反向传播。
    why: {en: One pass reaches each parameter., zh: 一次反向传播就能到达每个参数。}
    contradicts: one-pass
  seed-loss:
    says:
      en: The backward pass starts with the loss's value as its gradient.
      zh: 反向传播以损失值作为起始梯度。
    why:
      en: It starts with $\partial L / \partial L = 1$.
      zh: 起始梯度是 $\partial L / \partial L = 1$。
    contradicts: seed
  whole-graph:
    says:
      en: A node must know the whole graph in order to find its local gradient.
      zh: 节点必须知道整个计算图才能求出局部梯度。
    why:
      en: It needs just its own operation and its inputs.
      zh: 它只需知道自己的运算和输入。
  approximate:
    says:
      en: It approximates the gradients by nudging each node's inputs.
      zh: 它通过扰动节点的输入来近似各个梯度。
    why: {en: It uses exact derivative formulas., zh: 它使用的是精确的求导公式。}
