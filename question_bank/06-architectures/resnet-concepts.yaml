topic: 6.resnet
shows: [6.resnet, residual-structure]
tests: [6.resnet, residual-structure]
about:
  en: residual networks (ResNets)
  zh: 残差网络（ResNet）
facts:
  degradation:
    says:
      en: A deeper plain network can end with a higher training error.
      zh: 更深的普通网络，训练误差反而可能更高。
    why:
      en: It is harder to optimize, which is the problem that ResNets address.
      zh: 它更难优化，这正是残差网络要解决的问题。
  identity:
    says:
      en: A block whose branch outputs nearly 0 is close to the identity.
      zh: 残差分支输出接近 0 的块近似于恒等映射。
    why:
      en: The sum $F(x) + x$ is then about $x$.
      zh: 此时 $F(x) + x$ 约等于 $x$。
  gradient:
    says:
      en: The skip gives the gradient a direct path to earlier layers.
      zh: 跳跃连接为梯度提供了直达浅层的通路。
    why:
      en: The Jacobian of the sum is $I + \partial F / \partial x$.
      zh: 求和的雅可比矩阵为 $I + \partial F / \partial x$。
  free:
    says:
      en: An identity skip adds no parameters to its block.
      zh: 恒等跳跃连接不会给残差块增加参数。
    why:
      en: It copies its input and adds it.
      zh: 它只是把输入复制过去相加。
  stages:
    says:
      en: From one group of blocks to the next, the side halves and channels double.
      zh: 每到下一组残差块，特征图边长减半、通道数加倍。
    why:
      en: With a quarter of the positions and four times the weights, a layer costs about the same.
      zh: 位置数变为四分之一，权重变为四倍，每层的计算量大致不变。
myths:
  overfit:
    says:
      en: ResNets were designed to cure the overfitting of deep networks.
      zh: 残差网络是为解决深层网络过拟合而设计的。
    why:
      en: 'Deep plain networks were worse on the training set too: the trouble was optimization.'
      zh: 深层普通网络在训练集上也更差，问题出在优化。
    contradicts: degradation
  concatenates:
    says:
      en: A residual block concatenates its own input with its branch's output.
      zh: 残差块把自身输入与残差分支的输出拼接起来。
    why:
      en: It adds them, element by element.
      zh: 两者是逐元素相加的。
    contradicts: identity
  any-shape:
    says:
      en: A skip needs no adjusting when its block changes the shape.
      zh: 残差块改变特征图形状时，跳跃连接无须调整。
    why:
      en: A sum needs equal shapes, so the skip must change too, usually by a $1 \times 1$ convolution.
      zh: 相加要求形状一致，跳跃连接也须随之变换，通常用 $1 \times 1$ 卷积。
  train-only:
    says:
      en: The skips are used in training and removed for testing.
      zh: 跳跃连接用于训练，测试时会被去掉。
    why:
      en: They are part of the function that the network computes.
      zh: 跳跃连接是网络所计算的函数的一部分。
  big-head:
    says:
      en: A ResNet ends with several large FC layers, as VGG does.
      zh: 残差网络与 VGG 一样以多个全连接层结尾。
    why:
      en: It ends with global average pooling and one FC layer.
      zh: 它以全局平均池化和一个全连接层结尾。
