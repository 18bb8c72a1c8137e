topic: 10.proposals
difficulty: 1
tests: [10.proposals, detection-two-heads]
about:
  en: locating objects and proposing regions
  zh: 目标定位与候选区域
facts:
  regression:
    says:
      en: Predicting box coordinates is treated as regression.
      zh: 预测边界框的坐标通常按回归问题处理。
    why:
      en: The coordinates are continuous numbers.
      zh: 坐标是连续的数值。
  shared:
    says:
      en: The class head and the box head can share a single backbone network.
      zh: 分类头与边界框头可以共用一个骨干网络。
    why:
      en: A weighted sum of their losses trains it.
      zh: 用两个损失的加权和进行多任务训练。
  variable:
    says:
      en: The number of boxes to output differs from image to image.
      zh: 需要输出的边界框个数因图像而异。
    why:
      en: So one class and one box are not enough for detection.
      zh: 因此只输出一个类别和一个框不足以完成检测。
  merges:
    says:
      en: Selective search merges regions of similar colour and texture.
      zh: 选择性搜索按颜色、纹理的相似性合并区域。
    why:
      en: It groups neighbouring regions from the bottom up.
      zh: 它自底向上地合并相邻区域。
  too-many:
    says:
      en: Running a CNN on all possible windows costs far too much.
      zh: 对所有可能的窗口运行 CNN，开销过大。
    why:
      en: Positions, scales and aspect ratios multiply.
      zh: 位置、尺度和宽高比的组合数量极大。
myths:
  trained:
    says:
      en: Selective search is trained together with the detector.
      zh: 选择性搜索是与检测网络一起训练的。
    why:
      en: It is a fixed algorithm built on low-level cues.
      zh: 它是基于底层特征的固定算法。
    contradicts: merges
  labels:
    says:
      en: Selective search gives each box a class label.
      zh: 选择性搜索会给每个候选框标出类别。
    why:
      en: Proposals carry no class. The detector classifies them.
      zh: 候选框不带类别，分类由检测器完成。
  one-each:
    says:
      en: Selective search returns exactly one box for each object.
      zh: 选择性搜索对每个目标只给出一个框。
    why:
      en: It returns about 2000 boxes, most of them background or duplicates.
      zh: 它给出约 2000 个框，多数是背景或重复的。
  class-loss:
    says:
      en: The class cross-entropy alone is enough to train the box head.
      zh: 单靠分类交叉熵就能训练好边界框头。
    why:
      en: The box head needs a regression loss against the true box.
      zh: 边界框头需要与真实框比较的回归损失。
    contradicts: regression
  one-size:
    says:
      en: Sliding windows of one size fit objects of different shapes well.
      zh: 单一尺寸的滑动窗口就能框准不同形状的目标。
    why:
      en: Objects vary in scale and aspect ratio, so many sizes are needed.
      zh: 目标的尺度和宽高比各异，需要多种窗口。
