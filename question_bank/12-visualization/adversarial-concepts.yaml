topic: 12.adversarial
difficulty: 1
about:
  en: adversarial examples
  zh: 对抗样本
facts:
  barely-visible:
    says:
      en: The change that fools a network can be too small to see.
      zh: 骗过网络的扰动可以小到肉眼难以察觉。
    why:
      en: Tiny changes to many pixels add up to a large change in the scores.
      zh: 许多像素上的微小改动累积起来，能大幅改变得分。
  chosen-class:
    says:
      en: The attacker can choose which wrong class is predicted.
      zh: 攻击者可以指定网络误判成哪个类别。
    why:
      en: The image is changed so as to raise that class's score.
      zh: 只要修改图像，使该类别的得分升高即可。
  input-gradient:
    says:
      en: They can be made by moving the image along a score's gradient.
      zh: 沿得分对图像的梯度修改图像可生成它们。
    why:
      en: The steps are repeated until the prediction changes.
      zh: 反复更新，直到预测结果改变。
  accurate-too:
    says:
      en: A network with high test accuracy can still be fooled by them.
      zh: 测试准确率很高的网络仍可能被它们骗过。
    why:
      en: Accuracy on natural images says little about inputs made to mislead.
      zh: 自然图像上的准确率不能说明网络能抵御刻意构造的输入。
myths:
  alters-weights:
    says:
      en: Making one involves changing the network's weights.
      zh: 生成对抗样本时，需要修改网络的权重。
    why:
      en: The network is left as it is. The input changes.
      zh: 网络保持不变，改变的是输入。
    contradicts: input-gradient
  random-noise:
    says:
      en: Random noise of equal size fools a network just as well.
      zh: 同样幅度的随机噪声同样容易骗过网络。
    why:
      en: The perturbation works because its direction is optimized.
      zh: 对抗扰动之所以有效，是因为其方向经过了优化。
  low-confidence:
    says:
      en: They are too weak to make a network sure of a wrong class.
      zh: 它们不足以让网络以很高的置信度作出误判。
    why:
      en: The wrong class often gets a probability near 1.
      zh: 错误类别的概率常常接近 1。
  training-images:
    says:
      en: They have to be made from images that the network was trained on.
      zh: 它们要用网络训练时见过的图像来生成。
    why:
      en: The starting image can be an arbitrary one.
      zh: 可以从任意图像出发。
