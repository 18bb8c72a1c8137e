topic: 10.roi-pool
difficulty: 2
shows: [10.roi-pool, roi-rounding]
tests: [10.roi-pool, roi-fixed-size, roi-rounding]
about:
  en: RoI pooling
  zh: RoI 池化
facts:
  fixed:
    says:
      en: Boxes of any size give outputs of the same shape.
      zh: 任何大小的框都得到形状相同的输出。
    why:
      en: The number of bins is fixed, and their size adapts.
      zh: 子区域的个数固定，大小随框而变。
  channels:
    says:
      en: The output has as many channels as the feature map.
      zh: 输出的通道数与特征图的通道数相同。
    why:
      en: Each channel is pooled alone.
      zh: 各通道分别池化。
  snaps:
    says:
      en: Snapping to the grid can misalign the features and the box.
      zh: 坐标取整可能使特征与框的位置发生错位。
    why:
      en: One cell spans many pixels of the image.
      zh: 特征图上的一格对应原图的许多像素。
  gradient:
    says:
      en: Gradients pass through it to the backbone's features.
      zh: 梯度可以经过它传回骨干网络。
    why:
      en: Each bin's gradient goes to its maximum.
      zh: 每个子区域的梯度传给其最大值。
  larger-bins:
    says:
      en: A larger box is divided into larger bins.
      zh: 框越大，划分出的子区域也越大。
    why:
      en: The same grid of bins is stretched over each box.
      zh: 每个框都被划分成同样多的子区域。
myths:
  grows:
    says:
      en: A larger box gives a larger output map.
      zh: 框越大，输出的特征图也越大。
    why:
      en: The output's size is fixed, to suit the layers that follow.
      zh: 输出大小固定，以适应后续各层。
    contradicts: [fixed, larger-bins]
  learned:
    says:
      en: It learns one weight for each bin of its output.
      zh: 它为输出的每个子区域学习一个权重。
    why:
      en: It takes maxima, and has no parameters.
      zh: 它只取最大值，没有参数。
  pixels:
    says:
      en: It is applied to the input image's pixels, before the backbone.
      zh: 它作用于原图像素，位于骨干网络之前。
    why:
      en: It is applied to the backbone's feature map.
      zh: 它作用于骨干网络输出的特征图。
    contradicts: [gradient, channels]
  interpolates:
    says:
      en: It reads between cells by bilinear interpolation.
      zh: 它用双线性插值读取格点之间的特征值。
    why:
      en: That is RoI Align. RoI pooling rounds to whole cells.
      zh: 那是 RoI Align；RoI 池化把坐标取整。
    contradicts: snaps
  square:
    says:
      en: It accepts only boxes whose width equals their height.
      zh: 它只能处理宽高相等的框。
    why:
      en: The bins may be rectangles of any shape.
      zh: 子区域可以是任意形状的矩形。
    contradicts: fixed
