topic: 6.bn-running
tests: [6.bn-running, bn-running-rule]
about:
  en: batch normalization (BN) in training and test mode
  zh: 批归一化（BN）的训练模式与测试模式
facts:
  test-running:
    says:
      en: In test mode, it normalizes with the running statistics.
      zh: 测试模式下，它用滑动平均统计量做归一化。
    why:
      en: They were gathered during training and are now fixed.
      zh: 这些统计量在训练中累积，测试时固定不变。
  alone:
    says:
      en: In test mode, an image's output is independent of the other images in its batch.
      zh: 测试模式下，图像的输出与同批其余样本无关。
    why:
      en: No statistic is taken from the test batch.
      zh: 测试时不从当前批量求统计量。
  affine:
    says:
      en: In test mode, it can be merged into the convolution before it.
      zh: 测试模式下，它可并入前面的卷积层。
    why:
      en: With fixed statistics it is a scale and a shift for each channel.
      zh: 统计量固定后，它只是对各通道的缩放和平移。
  forward:
    says:
      en: The running statistics are updated in training's forward pass.
      zh: 滑动平均统计量在训练时的前向传播中更新。
    why:
      en: They average the batches' statistics, and need no gradient.
      zh: 它们是各批量统计量的平均，不需要梯度。
  recent:
    says:
      en: The running mean weights recent batches more than old ones.
      zh: 在滑动均值中，较新的批量所占的权重更大。
    why:
      en: Each update shrinks the share of all earlier batches.
      zh: 每次更新都使此前各批量的权重衰减。
myths:
  learned:
    says:
      en: The running statistics are learned through gradient descent.
      zh: 滑动平均统计量是通过梯度下降学到的。
    why:
      en: They are moving averages; $\gamma$ and $\beta$ are what is learned.
      zh: 它们由滑动平均得到，学习的是 $\gamma$ 和 $\beta$。
    contradicts: forward
  test-batch:
    says:
      en: In test mode, it normalizes with the statistics of the test batch.
      zh: 测试模式下，它用测试批量的统计量做归一化。
    why:
      en: It uses the running statistics from training.
      zh: 它使用训练时累积的滑动平均统计量。
    contradicts: [test-running, alone]
  off:
    says:
      en: In test mode, it passes its input on unchanged.
      zh: 测试模式下，它把输入原样传给下一层。
    why:
      en: It still normalizes, scales and shifts.
      zh: 它仍然进行归一化、缩放和平移。
    contradicts: [test-running, affine]
  train-running:
    says:
      en: In training mode, it normalizes with the running statistics.
      zh: 训练模式下，它用滑动平均统计量归一化。
    why:
      en: It uses the current batch's statistics, and just updates the running ones.
      zh: 训练时使用当前批量的统计量，滑动平均值只做更新。
  reset:
    says:
      en: The running statistics are reset at the start of each new training epoch.
      zh: 滑动平均统计量在每轮训练开始时重置。
    why:
      en: They carry on through the whole of training.
      zh: 它们在整个训练过程中持续累积。
