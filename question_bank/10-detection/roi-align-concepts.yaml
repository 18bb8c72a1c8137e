topic: 10.roi-align
difficulty: 2
shows: [10.roi-align, roi-rounding, roi-fixed-size]
tests: [10.roi-align, roi-rounding]
about:
  en: RoI Align
  zh: RoI Align
facts:
  no-rounding:
    says:
      en: It never rounds a box's corners to whole grid cells.
      zh: 它从不把框的坐标取整到格点。
    why:
      en: Boxes, bins and sample points keep real coordinates.
      zh: 框、子区域和采样点都保留实数坐标。
  four:
    says:
      en: Each sample is interpolated from four nearby cells.
      zh: 采样点的值由周围四个格点插值得到。
    why:
      en: That is bilinear interpolation.
      zh: 这就是双线性插值。
  nearer:
    says:
      en: A cell's weight grows as the sample point gets nearer.
      zh: 采样点向某个格点靠近时，该格点的权重增大。
    why:
      en: Its weight is the product of 1 minus its distance along each axis.
      zh: 权重是两个方向上“1 减距离”的乘积。
  masks:
    says:
      en: It beats RoI pooling most when exact positions count.
      zh: 位置要求越精确，它比 RoI 池化越有优势。
    why:
      en: A small shift spoils a mask more than a class label.
      zh: 微小的错位对掩码的影响比对分类的影响大。
  gradient:
    says:
      en: Gradients pass back through its interpolation to the features.
      zh: 梯度可以经过插值传回特征图。
    why:
      en: A sample is a weighted sum of features.
      zh: 采样值是特征的加权和。
myths:
  nearest:
    says:
      en: Each sample takes only the value of the nearest cell.
      zh: 采样点只取最近格点的值。
    why:
      en: It blends the four surrounding cells.
      zh: 它对周围四个格点加权求和。
    contradicts: [four, nearer, equal, gradient]
  learned:
    says:
      en: Its interpolation weights are learned in training.
      zh: 其插值权重由训练学得。
    why:
      en: They follow from the sample point's position.
      zh: 权重由采样点的位置决定。
    contradicts: [nearer]
  variable:
    says:
      en: Unlike RoI pooling's, its output size varies with the box.
      zh: 与 RoI 池化不同，其输出大小随框而变。
    why:
      en: Both give an output of fixed size.
      zh: 两者的输出大小都是固定的。
  snaps-first:
    says:
      en: It snaps the box to the grid, and then interpolates inside that box.
      zh: 它先把框的坐标取整到格点，再在框内进行插值。
    why:
      en: It does not round at any stage.
      zh: 它在任何一步都不取整。
    contradicts: no-rounding
  equal:
    says:
      en: The four cells around a sample point count equally.
      zh: 采样点周围四个格点的权重是相等的。
    why:
      en: Nearer cells weigh more. The weights are equal only at the very centre.
      zh: 越近的格点权重越大，只有在正中心才相等。
    contradicts: nearer
