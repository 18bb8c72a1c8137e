topic: 5.conv-1x1
about:
  en: a $1 \times 1$ convolution with stride 1 and no padding
  zh: 步幅为 1、无填充的 $1 \times 1$ 卷积
facts:
  fc-per-pixel:
    says:
      en: It applies the same fully connected layer at each pixel.
      zh: 它相当于在每个像素处应用同一个全连接层。
    why:
      en: Each pixel's vector of channels is multiplied by one matrix.
      zh: 每个像素的通道向量都乘以同一个矩阵。
  resizes:
    says:
      en: It can either raise or lower the number of channels.
      zh: 它可以增加通道，也可以减少通道。
    why:
      en: There is one output channel for each filter.
      zh: 输出通道数等于卷积核的个数。
  keeps-size:
    says:
      en: It keeps both the height and the width of its input.
      zh: 它保持输入特征图的高和宽不变。
    why:
      en: The output size is $H - 1 + 1 = H$.
      zh: 输出尺寸为 $H - 1 + 1 = H$。
  cheapens:
    says:
      en: Narrowing the channels with it makes the next conv layer cheaper.
      zh: 先用它压缩通道，可降低下一个卷积的计算量。
    why:
      en: A convolution's cost is proportional to its input channels.
      zh: 卷积的计算量与输入通道数成正比。
  nonlinearity:
    says:
      en: With a ReLU after it, it adds a nonlinear step cheaply.
      zh: 后接 ReLU 时，它能低成本地增加非线性。
    why:
      en: It needs just $C_{\mathrm{in}} C_{\mathrm{out}}$ weights.
      zh: 它只需要 $C_{\mathrm{in}} C_{\mathrm{out}}$ 个权重。
myths:
  scales:
    says:
      en: It rescales each channel separately, without mixing them.
      zh: 它对各通道分别缩放，而不混合通道。
    why:
      en: Each output is a weighted sum of all the input channels.
      zh: 每个输出都是全部输入通道的加权和。
    contradicts: [fc-per-pixel, resizes, cheapens]
  one-weight:
    says:
      en: Each of its filters has one weight, whatever the input's channels.
      zh: 无论输入有几个通道，每个卷积核都只有一个权重。
    why:
      en: A filter has one weight for each input channel.
      zh: 每个卷积核对每个输入通道各有一个权重。
    contradicts: fc-per-pixel
  widens:
    says:
      en: It widens the receptive field of the units that follow it.
      zh: 它能扩大其后各层单元的感受野。
    why:
      en: It adds $K - 1 = 0$ to the field.
      zh: 它使感受野增加 $K - 1 = 0$。
  flattens:
    says:
      en: It shrinks each feature map to a single value.
      zh: 它把每张特征图都压缩成一个数值。
    why:
      en: That is global pooling. A $1 \times 1$ convolution keeps the size.
      zh: 这是全局池化的作用；$1 \times 1$ 卷积不改变尺寸。
    contradicts: keeps-size
  fixed-size:
    says:
      en: Like an FC layer, it needs a fixed input height and width.
      zh: 与全连接层一样，它要求输入的高和宽固定。
    why:
      en: Its weights are shared over positions, so any size will do.
      zh: 其权重在各位置共享，可以处理任意尺寸。
