topic: 10.rpn
difficulty: 2
shows: [10.rpn, rpn-offsets, 10.rcnn-family, faster-rcnn-structure]
tests: [10.rpn, rpn-anchors, rpn-offsets]
about:
  en: Faster R-CNN's region proposal network (RPN)
  zh: Faster R-CNN 的区域建议网络（RPN）
facts:
  several:
    says:
      en: Each location has anchors of several scales and aspect ratios.
      zh: 每个位置都有多种尺度和宽高比的锚框。
    why:
      en: They suit objects of different shapes.
      zh: 这样能适应不同形状的目标。
  objectness:
    says:
      en: It scores an anchor only as object or background.
      zh: 它给锚框打分时只区分目标与背景。
    why:
      en: The second stage decides the class.
      zh: 具体类别由第二阶段判断。
  offsets:
    says:
      en: It predicts four offsets for each anchor.
      zh: 它为各锚框预测四个偏移量。
    why:
      en: Two move the centre, and two change the size.
      zh: 两个调整中心，两个调整宽高。
  shared:
    says:
      en: The same weights are used at each location of the feature map.
      zh: 特征图的各位置使用同一组权重。
    why:
      en: The RPN is convolutional.
      zh: RPN 由卷积层构成。
  best:
    says:
      en: The proposals with the best scores go on to the second stage.
      zh: 得分较高的候选框被送入第二阶段。
    why:
      en: Typically a few hundred are kept at test time.
      zh: 测试时通常保留几百个。
myths:
  classes:
    says:
      en: It predicts the class of each anchor, such as cat or dog.
      zh: 它预测每个锚框的具体类别，如猫或狗。
    why:
      en: It tells objects from background, and no more.
      zh: 它只区分目标与背景。
    contradicts: objectness
  learned-anchors:
    says:
      en: The anchors' scales and aspect ratios are learned in training.
      zh: 锚框的尺度和宽高比由反向传播学得。
    why:
      en: They are set beforehand. The offsets are what it learns to predict.
      zh: 锚框是预先设定的，网络学习预测的是偏移量。
  all-on:
    says:
      en: All the anchors are passed on to the second stage.
      zh: 所有锚框都会送入第二阶段。
    why:
      en: Only the proposals with the best scores are passed on.
      zh: 只有得分最高的一部分候选框会被送入。
    contradicts: best
  search:
    says:
      en: It refines boxes that selective search has found first.
      zh: 它修正的是选择性搜索事先找到的候选框。
    why:
      en: It starts from anchors, and replaces selective search.
      zh: 它从锚框出发，取代了选择性搜索。
    contradicts: [several, offsets]
  more-params:
    says:
      en: A larger image gives it more parameters to learn.
      zh: 输入图像越大，它的参数就越多。
    why:
      en: There are more anchors, but the convolutions are the same.
      zh: 锚框会增多，但卷积的参数不变。
    contradicts: shared
