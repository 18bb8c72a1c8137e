topic: 12.style-transfer
difficulty: 2
shows:
- style-losses
tests:
- style-losses
about:
  en: optimization-based neural style transfer
  zh: 基于优化的神经风格迁移
facts:
  pixels:
    says:
      en: The variables being optimized are the output image's pixels.
      zh: 优化过程中的变量是输出图像的各个像素。
    why:
      en: The network merely supplies the features for the losses.
      zh: 网络只负责提供计算损失所需的特征。
  content:
    says:
      en: The content loss compares feature maps, position by position.
      zh: 内容损失逐位置地比较两张图像的特征图。
    why:
      en: It is $\frac{1}{2} \lVert F - F_c \rVert^2$, so it keeps the layout.
      zh: 它是 $\frac{1}{2} \lVert F - F_c \rVert^2$，因此能保留布局。
  style:
    says:
      en: The style loss compares Gram matrices, usually at several layers.
      zh: 风格损失比较 Gram 矩阵，通常涉及多个层。
    why:
      en: Different layers capture texture at different scales.
      zh: 不同的层刻画不同尺度的纹理。
  different-scenes:
    says:
      en: The style image can show a scene unlike the content image's.
      zh: 风格图像的场景可以与内容图像毫不相干。
    why:
      en: The style loss uses texture statistics, and not layout.
      zh: 风格损失只用纹理统计量，不涉及布局。
myths:
  pixel-content:
    says:
      en: The content loss compares the two images' raw pixel values.
      zh: 内容损失直接比较的是两张图像的原始像素值。
    why:
      en: It compares CNN features, which leaves colour and texture free to change.
      zh: 它比较的是 CNN 特征，颜色和纹理因而可以改变。
    contradicts: content
  paired:
    says:
      en: It needs example pairs of photographs and their stylized versions.
      zh: 它需要成对的照片及其风格化结果作为样本。
    why:
      en: One content image, one style image and a pretrained CNN are enough.
      zh: 有一张内容图像、一张风格图像和预训练的 CNN 就够了。
  same-size:
    says:
      en: The style image has to be the same size as the output image.
      zh: 风格图像要与输出图像的尺寸相同。
    why:
      en: The Gram matrices being compared have one shape at whatever image size.
      zh: 所比较的 Gram 矩阵的形状与图像尺寸无关。
  art-network:
    says:
      en: The CNN has to be pretrained on paintings in the wanted style.
      zh: 所用的 CNN 要先在目标风格的画作上预训练。
    why:
      en: An ordinary image classifier, such as VGG, is used.
      zh: 使用普通的图像分类网络（如 VGG）即可。
