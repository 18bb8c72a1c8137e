topic: 12.gradient-ascent
difficulty: 2
about:
  en: visualizing a unit by gradient ascent
  zh: 用梯度上升可视化神经元
facts:
  image-changes:
    says:
      en: The image is updated, while the weights are kept fixed.
      zh: 被更新的是图像，网络的权重保持不变。
    why:
      en: The pixels are the variables of the optimization.
      zh: 优化的变量是像素。
  blank-start:
    says:
      en: It can start from a blank image or from one of random noise.
      zh: 它可以从空白图像或随机噪声图像开始。
    why:
      en: The picture is synthesized, so no photograph is needed.
      zh: 图像是合成出来的，不需要真实照片。
  regularizer:
    says:
      en: A regularizer is there to make the image look more natural.
      zh: 正则项的作用是让生成的图像更自然。
    why:
      en: Without one, the result tends to look like high-frequency noise.
      zh: 没有正则项，结果往往像高频噪声。
  blur:
    says:
      en: Blurring the image from time to time helps regularize the result.
      zh: 不时对图像做模糊处理能起到正则化作用。
    why:
      en: Blurring removes the high-frequency noise that the steps build up.
      zh: 模糊能去掉迭代中积累的高频噪声。
myths:
  searches:
    says:
      en: It searches the training set for the unit's favourite image.
      zh: 它在训练集中查找使激活值最大的图像。
    why:
      en: It synthesizes a new image.
      zh: 它合成的是一张新图像。
    contradicts:
    - image-changes
    - blank-start
  subtracts:
    says:
      en: Each step subtracts the activation's gradient from the image.
      zh: 每一步都从图像中减去激活值的梯度。
    why:
      en: The activation is to rise, so its gradient is added.
      zh: 目标是增大激活值，所以要加上梯度。
  unique:
    says:
      en: It arrives at the same image, whichever image it has started from.
      zh: 不论从哪里出发，最终都得到同一张图像。
    why:
      en: The objective is not concave, and different starts find different images.
      zh: 目标函数不是凹函数，不同的初值会得到不同的图像。
  penalize-weights:
    says:
      en: Its regularizer puts a penalty on the network's weights.
      zh: 其正则项是对网络权重大小的惩罚。
    why:
      en: The regularizer is a function of the image.
      zh: 正则项是图像的函数。
    contradicts: [regularizer, image-changes]
