topic: 12.deepdream
difficulty: 2
about:
  en: DeepDream
  zh: DeepDream
facts:
  amplifies:
    says:
      en: It amplifies features that a layer already sees in an image.
      zh: 它放大某一层在输入图像中已检测到的特征。
    why:
      en: Gradient ascent on the image strengthens that layer's activations.
      zh: 对图像做梯度上升，使该层的激活增强。
  gradient-is-activation:
    says:
      en: The chosen layer's gradient is set to its own activations.
      zh: 它把选定层的梯度设置为该层自身的激活值。
    why:
      en: Units that are already strong are then pushed hardest.
      zh: 于是原本激活越强的神经元被增强得越多。
  depth-matters:
    says:
      en: Deeper layers tend to give object-like shapes instead of textures.
      zh: 选用较深的层，往往出现物体形状而非纹理。
    why:
      en: Early layers detect edges and textures, and deep ones parts and objects.
      zh: 浅层检测边缘和纹理，深层检测部件和物体。
  repeats:
    says:
      en: It repeats a forward pass, a backward pass and an image update.
      zh: 它反复进行前向传播、反向传播和图像更新。
    why:
      en: Each round strengthens what the last one brought out.
      zh: 每一轮都进一步强化上一轮显现的模式。
myths:
  fine-tunes:
    says:
      en: It fine-tunes the chosen layer's weights on the input image.
      zh: 它利用输入图像，对选定层的权重进行微调。
    why:
      en: The weights are fixed. The image is updated.
      zh: 权重固定不变，更新的是图像。
    contradicts: repeats
  target-label:
    says:
      en: It needs a target class label in order to compute its objective.
      zh: 它需要给定目标类别标签才能计算目标函数。
    why:
      en: Its objective comes from a layer's activations.
      zh: 其目标函数来自某一层的激活值。
  second-image:
    says:
      en: It matches the layer's features to those of a second image.
      zh: 它让该层的特征逼近另一张参考图像的特征。
    why:
      en: There is no target image. The layer's own activations are amplified.
      zh: 它没有目标图像，只是放大该层自身的激活。
    contradicts: amplifies
  generator:
    says:
      en: It trains a generator network to paint the whole picture in one pass.
      zh: 它训练生成网络，一次前向传播就画出图像。
    why:
      en: It optimizes pixels with an existing recognition network.
      zh: 它借助现成的识别网络直接优化像素。
    contradicts: repeats
