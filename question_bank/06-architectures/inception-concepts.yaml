topic: 6.inception
shows: [6.inception, inception-structure, 5.conv-1x1, 5.pooling]
about:
  en: GoogLeNet and its Inception modules
  zh: GoogLeNet 及其 Inception 模块
facts:
  parallel:
    says:
      en: A module applies several kernel sizes to its input in parallel.
      zh: 模块对输入并行使用多种尺寸的卷积核。
    why:
      en: This captures features at several scales.
      zh: 这样可以同时提取多种尺度的特征。
  same-size:
    says:
      en: A module's branches must give maps of equal height and width.
      zh: 模块各分支输出的高和宽必须一致。
    why:
      en: They are concatenated along the channel axis.
      zh: 各分支的输出要沿通道维拼接。
  reductions:
    says:
      en: $1 \times 1$ layers cut the cost of the larger kernels.
      zh: $1 \times 1$ 卷积降低了大卷积核的计算量。
    why:
      en: They reduce the channels that those convolutions read.
      zh: 它们减少了大卷积核的输入通道数。
  global-pool:
    says:
      en: Global average pooling takes the place of large hidden FC layers.
      zh: 它用全局平均池化代替了参数众多的全连接隐藏层。
    why:
      en: That removes most of the parameters of earlier designs.
      zh: 这省去了早期网络中的大部分参数。
  auxiliary:
    says:
      en: Auxiliary classifiers give earlier layers extra gradient.
      zh: 辅助分类器为靠前的层提供额外的梯度。
    why:
      en: Their losses are added during training.
      zh: 训练时它们的损失会加到总损失中。
myths:
  added:
    says:
      en: A module adds its branches' outputs, element by element.
      zh: 模块把各个分支输出的特征图按元素相加。
    why:
      en: It concatenates them along the channels.
      zh: 各分支的输出是沿通道维拼接的。
  selects:
    says:
      en: A module runs only the branch that best suits the image.
      zh: 模块只运行最适合当前图像的那个分支。
    why:
      en: All the branches run on every input.
      zh: 对每个输入，所有分支都会运行。
    contradicts: parallel
  heavier:
    says:
      en: GoogLeNet has more parameters than the shallower VGG-16.
      zh: GoogLeNet 比更浅的 VGG-16 参数多。
    why:
      en: It has far fewer, thanks to its reductions and its small classifier.
      zh: 由于降维和精简的分类器，它的参数少得多。
  spatial:
    says:
      en: $1 \times 1$ layers cut the height and width of the maps.
      zh: $1 \times 1$ 卷积缩小了特征图的高和宽。
    why:
      en: They cut the number of channels.
      zh: 它们减少的是通道数。
  pool-narrows:
    says:
      en: A module's max pooling reduces the number of channels it passes on.
      zh: 模块中的最大池化操作能减少输出的通道数。
    why:
      en: Pooling keeps the channels; a $1 \times 1$ layer after it reduces them.
      zh: 池化不改变通道数，减少通道的是其后的 $1 \times 1$ 卷积。
