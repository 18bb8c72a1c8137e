topic: 5.cnn-pattern
difficulty: 1
about:
  en: the layout of a classic CNN classifier
  zh: 经典 CNN 分类网络的结构
facts:
  relu:
    says:
      en: A conv layer is usually followed by an activation such as ReLU.
      zh: 卷积层后通常接 ReLU 等激活函数。
    why:
      en: Without one, stacked convolutions are a single linear map.
      zh: 否则堆叠的卷积仍只是一个线性变换。
  several-convs:
    says:
      en: Several conv layers may appear between two pooling layers.
      zh: 相邻两个池化层之间可以有多个卷积层。
    why:
      en: The pattern repeats conv and ReLU up to about five times before each pool.
      zh: 每次池化之前，“卷积加 ReLU”可重复多次，一般不超过 5 次。
  pyramid:
    says:
      en: Deeper feature maps tend to be smaller, with more channels.
      zh: 越深的特征图通常尺寸越小、通道越多。
    why:
      en: Downsampling trades position for a richer description.
      zh: 下采样以位置精度换取更丰富的特征。
  trend:
    says:
      en: Later designs moved towards smaller kernels and greater depth.
      zh: 后来的设计趋向于用更小的卷积核和更深的网络。
    why:
      en: Stacked small kernels see as far with fewer weights.
      zh: 堆叠小卷积核能以更少的权重得到同样的感受野。
  no-hidden-fc:
    says:
      en: A CNN can classify images with no hidden FC layer.
      zh: 即使不用全连接隐藏层，CNN 也能完成分类。
    why:
      en: Pooled features can go straight to the layer that gives the scores.
      zh: 池化后的特征可以直接送入输出类别得分的层。
myths:
  pool-each:
    says:
      en: Each conv layer needs a pooling layer directly after it.
      zh: 每个卷积层之后都需要紧跟一个池化层。
    why:
      en: Pooling comes after a group of conv layers, or gives way to strides.
      zh: 池化通常在一组卷积层之后，也可以用带步幅的卷积代替。
    contradicts: several-convs
  fc-first:
    says:
      en: The FC layers usually come before the conv layers.
      zh: 全连接层通常放在网络各卷积层的前面。
    why:
      en: They discard the layout, so they come at the end.
      zh: 全连接层会丢掉空间结构，因此放在最后。
  more-fc:
    says:
      en: Later designs moved to more and wider hidden FC layers.
      zh: 后来的设计趋向于用更多、更宽的全连接隐藏层。
    why:
      en: They cut down on FC layers, which hold many parameters.
      zh: 全连接层参数很多，后来的设计减少了它的使用。
  softmax-inside:
    says:
      en: A softmax usually follows each block of conv and pooling layers.
      zh: 每组卷积层和池化层之后通常接 softmax。
    why:
      en: Softmax is used once, on the class scores.
      zh: softmax 只在最后作用于类别得分。
  fewer-channels:
    says:
      en: Deeper maps tend to have fewer channels than the early ones.
      zh: 深层特征图的通道数通常比浅层的少。
    why:
      en: The channels usually grow as the maps shrink.
      zh: 特征图变小时，通道数通常增加。
    contradicts: pyramid
