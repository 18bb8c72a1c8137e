topic: 6.vgg
shows: [6.vgg, 5.cnn-pattern]
given:
  size: {one_of: [64, 96, 128, 160, 224]}
  width: {one_of: [16, 32, 64]}
  units: {one_of: [256, 512, 1024]}
  last: 8 * width
text:
  en: |
    A VGG-style network takes a $3 \times <<size>> \times <<size>>$ image through five blocks. Each block has
    $3 \times 3$ convolutions that keep the size, then a $2 \times 2$ max pool with stride 2. The blocks have
    <<width>>, <<2 * width>>, <<4 * width>>, <<last>> and <<last>> channels. The last map is flattened into an FC
    layer with <<units>> units.
  zh: |
    某 VGG 式网络的输入为 $3 \times <<size>> \times <<size>>$ 的图像，共有五个模块。
    每个模块先做若干次保持尺寸的 $3 \times 3$ 卷积，再做步幅为 2 的 $2 \times 2$ 最大池化。
    各模块的通道数依次为 <<width>>、<<2 * width>>、<<4 * width>>、<<last>>、<<last>>。
    最后的特征图展平后送入含 <<units>> 个单元的全连接层。
parts:
  early:
    kind: integer
    ask:
      en: How many values does the first convolution output for one image?
      zh: 第一个卷积层对一幅图像输出多少个数值？
    answer: width * size**2
    solution: $<<width>> \cdot <<size>>^2 = <<answer>>$
  flat:
    kind: integer
    ask:
      en: How many inputs does the FC layer have?
      zh: 该全连接层有多少个输入？
    answer: last * (size // 32)**2
    solution:
      en: |
        Five pools leave a side of $<<size>> / 2^5 = <<size // 32>>$, so there are
        $<<last>> \cdot <<size // 32>>^2 = <<answer>>$.
      zh: 五次池化后边长为 $<<size>> / 2^5 = <<size // 32>>$，故有 $<<last>> \cdot <<size // 32>>^2 = <<answer>>$ 个。
  weights:
    kind: integer
    ask:
      en: How many weights does the FC layer have, without biases?
      zh: 该全连接层有多少个权重（不计偏置）？
    answer: layers.fc_params(flat, units, bias=false)
    solution:
      en: |
        $<<flat>> \cdot <<units>> = <<answer>>$. The first convolution has only <<27 * width>>: activations are
        largest early, and parameters late.
      zh: |
        $<<flat>> \cdot <<units>> = <<answer>>$，而第一个卷积层只有 <<27 * width>> 个：激活值集中在浅层，
        参数集中在深层。
mistakes:
  conv-channels-kept:
    early: 3 * size**2
  flattened-channels-only:
    flat: last
  biases-counted:
    weights: weights + units
