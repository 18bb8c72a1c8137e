topic: 6.resnet
tests: [6.resnet, residual-structure]
parts:
  reasons:
    kind: open
    ask:
      en: |
        A plain 56-layer network has higher training and test errors than a 20-layer one. What does this say about
        the cause? Write down what a residual block computes, and give two reasons why it helps.
      zh: |
        某 56 层普通网络的训练误差和测试误差都高于 20 层网络。由此可以判断问题出在哪里？写出残差块的计算式，
        并给出它能缓解该问题的两个理由。
    rubric:
      - en: The cause is hard optimization, not overfitting, since the training error is higher too.
        zh: 训练误差也更高，说明原因是难以优化，而非过拟合。
      - en: Writes $y = F(x) + x$.
        zh: 写出 $y = F(x) + x$。
      - en: With $F = 0$ the block is the identity, so a deep network can easily match a shallow one.
        zh: $F = 0$ 即为恒等映射，深层网络容易达到浅层网络的效果。
      - en: The skip carries the gradient directly to earlier layers.
        zh: 跳跃连接使梯度能直接传到浅层。
    solution:
      en: |
        Overfitting would lower the training error, so the deeper network must be harder to optimize. A residual
        block computes $y = F(x) + x$. It becomes the identity when $F$ is 0, so added blocks can easily leave a
        good shallow solution intact. Its Jacobian is $I + \partial F / \partial x$, so the gradient has a direct
        path back.
      zh: |
        过拟合会使训练误差更低，可见问题在于深层网络更难优化。残差块计算 $y = F(x) + x$。$F$ 为 0 时它就是恒等映射，
        因此新增的块容易保持浅层网络已有的解；其雅可比矩阵为 $I + \partial F / \partial x$，
        梯度有一条直接回传的通路。
