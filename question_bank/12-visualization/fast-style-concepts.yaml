topic: 12.style-transfer
difficulty: 2
shows:
- fast-style
tests:
- fast-style
about:
  en: fast style transfer
  zh: 快速风格迁移
facts:
  one-pass:
    says:
      en: After training, a new image takes only one forward pass.
      zh: 训练完成后，处理新图像只需一次前向传播。
    why:
      en: A feed-forward network replaces the optimization for each image.
      zh: 前馈网络取代了针对每张图像的迭代优化。
  same-losses:
    says:
      en: It trains on the same kinds of loss as per-image optimization.
      zh: 它与逐图优化方法使用同类型的损失。
    why:
      en: The content and style losses now train a network.
      zh: 内容损失和风格损失改为用来训练网络。
  vgg-fixed:
    says:
      en: The VGG that computes the losses stays fixed in training.
      zh: 训练时，用于计算损失的 VGG 网络保持不变。
    why:
      en: The feed-forward network is what learns.
      zh: 被训练的是前馈生成网络。
  one-style:
    says:
      en: In its basic form, a new style calls for training a new network.
      zh: 在基本形式下，换一种风格就要另训一个网络。
    why:
      en: The style is built into the network's weights.
      zh: 风格已固化在网络的权重中。
myths:
  vgg-at-test:
    says:
      en: The VGG loss network is still needed to stylize a new image.
      zh: 对新图像做风格化时，仍要用到 VGG 损失网络。
    why:
      en: It is needed for training alone.
      zh: 损失网络只在训练时使用。
    contradicts: one-pass
  per-content:
    says:
      en: The network must be trained again for each new content image.
      zh: 每换一张内容图像，都必须重新训练网络。
    why:
      en: It is trained on many content images, and generalizes to new ones.
      zh: 网络在大量内容图像上训练，能泛化到新图像。
    contradicts: [one-pass, one-style]
  slow-targets:
    says:
      en: Its training targets are images made by per-image optimization.
      zh: 它以逐图优化所生成的图像作为训练目标。
    why:
      en: It minimizes the content and style losses directly.
      zh: 它直接最小化内容损失和风格损失。
    contradicts: same-losses
  bigger-steps:
    says:
      en: Its speed comes from optimizing pixels with a larger step size.
      zh: 它之所以快，是因为用更大的步长优化像素。
    why:
      en: It does not optimize pixels when it stylizes an image.
      zh: 它在风格化时根本不对像素做迭代优化。
    contradicts: one-pass
  no-gradient:
    says:
      en: Training needs no gradient to flow back through the VGG.
      zh: 训练时梯度不需要经过 VGG 反向传播。
    why:
      en: The losses' gradients pass through the VGG to reach the generating network.
      zh: 损失的梯度要经过 VGG 才能传到生成网络。
