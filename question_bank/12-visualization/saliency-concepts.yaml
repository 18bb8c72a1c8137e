topic: 12.saliency
difficulty: 2
about:
  en: saliency maps
  zh: 显著性图
facts:
  occlusion:
    says:
      en: Occlusion finds regions that lower the class probability if hidden.
      zh: 遮挡法找的是被遮住后使类别概率下降的区域。
    why:
      en: A large fall shows that the prediction relied on that region.
      zh: 概率下降越多，说明预测越依赖该区域。
  by-pixels:
    says:
      en: Gradient saliency takes gradients with respect to the pixels.
      zh: 梯度法求的是类别得分对输入像素的梯度。
    why:
      en: It measures how sensitive a class's score is to each pixel.
      zh: 它衡量该得分对各个像素的敏感程度。
  one-pass:
    says:
      en: A gradient saliency map takes only one backward pass.
      zh: 一张梯度显著性图只需一次反向传播。
    why:
      en: One pass gives the gradient for the whole image.
      zh: 一次反向传播就能得到对整张图像的梯度。
  class-specific:
    says:
      en: One image can have different saliency maps for different classes.
      zh: 同一图像对不同类别可以有不同的显著性图。
    why:
      en: The map belongs to one chosen class's score.
      zh: 显著性图是针对某个选定类别的得分计算的。
  magnitude:
    says:
      en: A pixel with a large negative gradient counts as a salient pixel too.
      zh: 梯度为负且绝对值很大的像素也是显著的。
    why:
      en: The map takes absolute values, and then the maximum over RGB.
      zh: 先取绝对值，再在 RGB 三个通道上取最大值。
myths:
  by-weights:
    says:
      en: Gradient saliency takes gradients with respect to the weights.
      zh: 梯度法求的是类别得分对网络权重的梯度。
    why:
      en: The weights stay fixed. The gradient is taken with respect to the image.
      zh: 权重保持不变，求的是对图像的梯度。
    contradicts: [by-pixels, magnitude, averages]
  occlusion-gradient:
    says:
      en: Occlusion needs access to the gradients inside the network.
      zh: 遮挡法需要获取网络内部各层的梯度。
    why:
      en: It needs forward passes alone.
      zh: 遮挡法只需要前向传播。
  needs-masks:
    says:
      en: The network must have been trained with object masks.
      zh: 网络需要事先用物体的分割掩码训练过。
    why:
      en: A classifier trained on image labels is enough.
      zh: 用图像级标签训练的分类器就足够了。
  occlusion-once:
    says:
      en: Occlusion makes its whole map from a single forward pass of one image.
      zh: 遮挡法只做一次前向传播就得到整张显著性图。
    why:
      en: It evaluates a new image for each position of the patch.
      zh: 遮挡块每换一个位置，就要重新计算一张图像。
  averages:
    says:
      en: Gradient saliency adds up a pixel's three signed RGB gradients.
      zh: 梯度法把像素的 RGB 梯度带符号相加。
    why:
      en: Signs could cancel. It takes the largest absolute value.
      zh: 带符号相加会相互抵消；应取绝对值的最大值。
    contradicts: magnitude
