topic: 2.linear-views
difficulty: 2
about: {en: a linear classifier $s = Wx + b$, zh: 线性分类器 $s = Wx + b$}
facts:
  template:
    says:
      en: Each row of $W$ can be viewed as the template of one class.
      zh: $W$ 的每一行可以看作一个类别的模板。
    why:
      en: A score is the inner product of that row with the image, plus a bias.
      zh: 得分就是该行与图像的内积再加偏置。
  hyperplane:
    says:
      en: With two classes, the decision boundary is a hyperplane.
      zh: 二分类时，决策边界是一个超平面。
    why:
      en: Setting two linear scores equal gives a hyperplane.
      zh: 令两个线性得分相等，得到的是超平面。
  xor:
    says:
      en: It fails to separate the four points of XOR in the plane.
      zh: 它无法分开平面上异或问题的四个点。
    why:
      en: No line has both points of one diagonal on one side and the others opposite.
      zh: 没有一条直线能把两条对角线上的点分到两侧。
  features:
    says:
      en: A nonlinear map can make classes linearly separable.
      zh: 对输入做非线性变换可能使各类变得线性可分。
    why:
      en: Concentric rings are separated by their radius, for example.
      zh: 例如同心圆环可以按半径分开。
  shifts:
    says:
      en: Changing $b$ only shifts a boundary, and cannot turn it.
      zh: 改变 $b$ 只能平移而不能转动决策边界。
    why: {en: The boundary's normal is set by the weights., zh: 边界的法向量由权重决定。}
myths:
  many-templates:
    says:
      en: It learns a separate template for each pose of a class.
      zh: 它会为同一类别的每一种姿态分别学一个模板。
    why:
      en: Each class has one row, in which the poses are blended.
      zh: 每个类别只有一行权重，各种姿态混合在其中。
    contradicts: template
  rings:
    says:
      en: Given enough data, it can separate two concentric rings.
      zh: 数据足够多时，它就能够分开两个同心圆环。
    why:
      en: More data does not bend a straight boundary.
      zh: 数据再多，也不能使直线边界弯曲。
    contradicts: [hyperplane, xor]
  linear-map:
    says:
      en: An extra linear map of the inputs makes XOR separable.
      zh: 对输入再做一次线性变换就能分开异或数据。
    why: {en: Two linear maps compose into one., zh: 两个线性变换的复合仍是线性变换。}
    contradicts: xor
  origin:
    says:
      en: Its decision boundaries must pass through the origin.
      zh: 它的决策边界必须经过原点。
    why: {en: The bias moves them away from the origin., zh: 偏置可以使边界离开原点。}
    contradicts: shifts
  keeps-data:
    says:
      en: It needs the stored training images to predict a class.
      zh: 它在预测时需要用到存储的训练图像。
    why:
      en: Training is summed up in $W$ and $b$.
      zh: 训练的结果已全部体现在 $W$ 和 $b$ 中。
