topic: 5.conv-variants
difficulty: 1
shows: [5.conv-variants]
tests: [5.conv-variants]
given:
  job:
    one_of:
      - best: transposed
        need:
          en: A decoder must double the height and width of a feature map with learned weights.
          zh: 解码器需要用可学习的权重把特征图的高和宽加倍。
      - best: dilated
        need:
          en: A layer must see a wider region on a fixed grid, with no more weights and no loss of resolution.
          zh: 某层需要按固定的采样网格看到更大的区域，且不增加权重、不降低分辨率。
      - best: separable
        need:
          en: A model for a phone needs a $3 \times 3$ layer with far fewer weights and multiplications.
          zh: 手机上的模型需要大幅减少某个 $3 \times 3$ 卷积层的权重和乘法次数。
      - best: deformable
        need:
          en: A layer must move its sampling positions to follow the shape of each object.
          zh: 某层需要根据物体的形状调整采样位置。
parts:
  pick:
    kind: choice
    ask:
      en: <<job.need>> Which kind of convolution suits this best?
      zh: <<job.need>>最适合采用哪种卷积？
    options:
      transposed:
        text:
          en: Transposed
          zh: 转置卷积
        why:
          en: It upsamples with learned weights.
          zh: 它是可学习的上采样。
      dilated:
        text:
          en: Dilated
          zh: 空洞卷积
        why:
          en: It spreads the same taps over a wider fixed grid.
          zh: 它把同样多的采样点分散到更大的固定网格上。
      separable:
        text:
          en: Depthwise separable
          zh: 深度可分离卷积
        why:
          en: It saves work by filtering space and mixing channels in two steps.
          zh: 它把空间滤波与通道混合分成两步，以节省计算。
      deformable:
        text:
          en: Deformable
          zh: 可变形卷积
        why:
          en: It learns offsets for its sampling positions.
          zh: 它学习采样位置的偏移量。
    answer: job.best
