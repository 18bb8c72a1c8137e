topic: 5.conv-variants
shows: [5.conv-variants, 10.upsampling]
about:
  en: variants of convolution
  zh: 卷积的各种变体
facts:
  transposed:
    says:
      en: A transposed convolution can upsample a map with learned weights.
      zh: 转置卷积可以用学到的权重对特征图做上采样。
    why:
      en: Each input stamps a learned kernel on a larger output.
      zh: 每个输入值乘以可学习的卷积核，叠加到更大的输出上。
  dilated:
    says:
      en: Dilation widens a kernel's view without adding weights to the layer.
      zh: 空洞卷积不增加权重数量就可以扩大感受野。
    why:
      en: The same taps are spread further apart.
      zh: 采样点个数不变，只是间隔变大。
  grouped:
    says:
      en: A filter of a grouped convolution reads part of the input channels.
      zh: 分组卷积的每个卷积核读取一部分输入通道。
    why:
      en: It reads its own group, which divides the weights by the number of groups.
      zh: 它只读取本组通道，权重个数因此除以组数。
  deformable:
    says:
      en: A deformable convolution learns where its taps sample.
      zh: 可变形卷积能够学习各个采样点所在的位置。
    why:
      en: It predicts an offset for each tap.
      zh: 它为每个采样点预测一个偏移量。
  three-d:
    says:
      en: A 3D convolution on a video clip slides along time as well as space.
      zh: 视频上的 3D 卷积会同时沿时间和空间滑动。
    why:
      en: Its kernel covers only some of the clip's frames at once, so it moves along time too.
      zh: 其卷积核一次只覆盖片段中的部分帧，因此还要沿时间滑动。
myths:
  inverse:
    says:
      en: A transposed convolution recovers the input values of a convolution.
      zh: 转置卷积能够准确恢复出卷积之前的输入数值。
    why:
      en: It can restore the shape, but it is not an inverse.
      zh: 它可以恢复形状，但不是卷积的逆运算。
  dilated-shrinks:
    says:
      en: Dilation widens the view by lowering the map's resolution.
      zh: 空洞卷积靠降低特征图分辨率来扩大感受野。
    why:
      en: With stride 1 and padding it keeps the resolution.
      zh: 步幅为 1 并适当填充时，分辨率保持不变。
  groups-cost:
    says:
      en: Splitting a convolution into more groups gives it more weights.
      zh: 分组卷积的组数越多，该层的权重也就越多。
    why:
      en: With $g$ groups it has $1/g$ of the weights.
      zh: 分成 $g$ 组后，权重是原来的 $1/g$。
    contradicts: grouped
  depthwise-mixes:
    says:
      en: A separable convolution's depthwise step mixes the channels.
      zh: 深度可分离卷积靠逐通道卷积来混合各通道。
    why:
      en: It filters each channel alone; the $1 \times 1$ step mixes them.
      zh: 逐通道卷积分别处理各通道，混合通道的是 $1 \times 1$ 卷积。
  rgb-is-3d:
    says:
      en: An ordinary filter on RGB input also slides along the colour axis.
      zh: RGB 图像上的普通卷积也沿颜色通道滑动。
    why:
      en: It covers all three channels at once, and slides along height and width.
      zh: 它一次覆盖三个通道，只沿高和宽滑动。
