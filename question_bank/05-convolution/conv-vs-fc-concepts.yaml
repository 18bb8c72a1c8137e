topic: 5.conv-vs-fc
difficulty: 1
about:
  en: convolutional and fully connected (FC) layers
  zh: 卷积层与全连接层
facts:
  shared:
    says:
      en: A filter uses the same weights at every position of the image.
      zh: 卷积核在图像的所有位置使用相同的权重。
    why:
      en: This weight sharing lets one filter find its pattern anywhere.
      zh: 这就是权重共享，同一个卷积核可以在各处检测同一模式。
  local:
    says:
      en: A conv unit is connected to a small patch of its input.
      zh: 卷积层单元与输入的局部区域相连。
    why:
      en: Its window is $K \times K$, through all the input channels.
      zh: 其窗口为 $K \times K$，贯穿全部输入通道。
  templates:
    says:
      en: A unit of an FC layer on pixels learns a template of the whole image.
      zh: 直接作用于像素的全连接单元学到的是整幅图像的模板。
    why:
      en: It has one weight for each pixel value.
      zh: 它对每个像素值都有一个权重。
  edges-first:
    says:
      en: The first layer of a trained CNN tends to find edges and colours.
      zh: 训练好的 CNN 的第一层通常检测边缘和颜色。
    why:
      en: Textures, parts and objects appear in later layers.
      zh: 纹理、部件和物体出现在更深的层。
  fc-grows:
    says:
      en: An FC layer on pixels needs more weights for a larger image.
      zh: 图像越大，作用于像素的全连接层权重越多。
    why:
      en: Each output has a weight for each input value.
      zh: 每个输出对每个输入值都有一个权重。
myths:
  own-weights:
    says:
      en: A conv layer learns separate weights for every output position.
      zh: 卷积层为所有输出位置分别学习各自的权重。
    why:
      en: All positions share the same filters.
      zh: 各位置共享同一组卷积核。
    contradicts: shared
  conv-grows:
    says:
      en: A conv layer needs more weights for a larger image.
      zh: 图像越大，卷积层需要的权重就越多。
    why:
      en: The weights depend on the kernel size and the channels alone.
      zh: 权重个数只取决于核尺寸和通道数。
    contradicts: shared
  objects-first:
    says:
      en: The first layer of a trained CNN tends to detect parts of objects.
      zh: 训练好的 CNN 的第一层通常检测物体部件。
    why:
      en: It sees a few pixels, enough for edges and colours.
      zh: 第一层只能看到少量像素，学到的是边缘和颜色。
    contradicts: edges-first
  nonlinear:
    says:
      en: Convolution is nonlinear, even without an activation after it.
      zh: 即使后面不接激活函数，卷积本身也是一种非线性运算。
    why:
      en: Each output is a weighted sum of inputs, plus a bias.
      zh: 每个输出都是输入的加权和再加偏置。
  fc-knows-layout:
    says:
      en: An FC layer has a built-in preference for neighbouring pixels.
      zh: 全连接层天生偏重相邻像素之间的联系。
    why:
      en: It sees a flat vector and treats all pairs of pixels alike.
      zh: 它的输入是展平的向量，不区分像素是否相邻。
