topic: 10.semantic-seg
difficulty: 2
shows: [10.semantic-seg, unet-skips, unet-structure]
tests: [10.semantic-seg, unet-skips, atrous-taps]
about:
  en: semantic segmentation
  zh: 语义分割
facts:
  per-pixel:
    says:
      en: Every pixel gets a class, and objects of one class are not told apart.
      zh: 所有像素都被分类，同类目标不加区分。
    why:
      en: Telling them apart is instance segmentation.
      zh: 区分同类个体的是实例分割。
  any-size:
    says:
      en: A fully convolutional network accepts images of different sizes.
      zh: 全卷积网络可以接受不同尺寸的输入图像。
    why:
      en: It has no FC layer to fix the size.
      zh: 它没有限定输入尺寸的全连接层。
  concatenates:
    says:
      en: U-Net concatenates encoder feature maps with decoder maps.
      zh: U-Net 把编码器特征拼接到解码器中。
    why:
      en: They bring back detail that downsampling lost.
      zh: 这能补回下采样丢失的细节。
  atrous:
    says:
      en: Atrous convolution widens the receptive field without downsampling.
      zh: 空洞卷积不靠下采样就能扩大感受野。
    why:
      en: It spreads the kernel's taps apart.
      zh: 它拉大了卷积核各采样点的间距。
  pyramid:
    says:
      en: PSPNet pools context at several scales.
      zh: PSPNet 通过多个尺度的池化汇集上下文。
    why:
      en: That is its pyramid pooling module.
      zh: 这就是它的金字塔池化模块。
myths:
  instances:
    says:
      en: Two cows in one image get two different labels.
      zh: 图像中的两头牛会得到两个不同的标签。
    why:
      en: Both are labelled "cow"; instances are merged.
      zh: 两者都被标为“牛”，不区分实例。
    contradicts: per-pixel
  window-cheap:
    says:
      en: Classifying a patch around each pixel is cheaper than running an FCN.
      zh: 逐像素取图像块分类，比全卷积网络省计算。
    why:
      en: Overlapping patches recompute the same features.
      zh: 相互重叠的图像块会重复计算相同的特征。
  adds:
    says:
      en: U-Net's skip connections sum two maps, element by element.
      zh: U-Net 的跳跃连接是逐元素相加。
    why:
      en: It concatenates them along the channels.
      zh: 它是沿通道拼接。
    contradicts: concatenates
  atrous-weights:
    says:
      en: A larger dilation rate gives an atrous kernel more weights.
      zh: 空洞率越大，空洞卷积核的权重越多。
    why:
      en: The same weights are merely spread further apart.
      zh: 权重个数不变，只是间距变大。
  fc-last:
    says:
      en: An FCN ends in a fully connected layer that scores the pixels.
      zh: 全卷积网络最后用全连接层给像素打分。
    why:
      en: A convolution with one channel for each class gives the scores.
      zh: 得分由卷积层给出，每个类别一个通道。
    contradicts: any-size
