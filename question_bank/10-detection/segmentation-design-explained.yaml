topic: 10.semantic-seg
difficulty: 2
tests: [10.semantic-seg, unet-skips, unet-structure]
parts:
  explain:
    kind: open
    ask:
      en: |
        Why do segmentation networks downsample and then upsample, instead of convolving at full resolution
        throughout? What does this lose, and how does U-Net make up for it?
      zh: 语义分割网络为什么先下采样再上采样，而不是始终在原分辨率上做卷积？这样做会损失什么？U-Net 是如何弥补的？
    rubric:
      - en: Says that downsampling saves computation and memory, or widens the receptive field.
        zh: 指出下采样节省计算量和显存，或能扩大感受野。
      - en: Says that upsampling is needed for a prediction at every pixel.
        zh: 指出逐像素预测需要用上采样恢复分辨率。
      - en: Says that downsampling loses spatial detail, such as boundaries.
        zh: 指出下采样会丢失边界等空间细节。
      - en: Says that U-Net concatenates encoder maps into the decoder at the same resolution.
        zh: 指出 U-Net 把编码器的特征图拼接到同分辨率的解码器层。
    solution:
      en: |
        Convolutions at full resolution are costly, and their receptive field grows slowly. Downsampling cures both,
        and upsampling restores one prediction for each pixel. The small maps lose exact positions, so boundaries
        blur. U-Net's skip connections concatenate each encoder map with the decoder's map of the same resolution,
        joining detail with meaning.
      zh: |
        原分辨率上的卷积开销大，感受野增长也慢；下采样解决了这两个问题，上采样再恢复出逐像素的预测。
        但小特征图丢失了精确位置，边界变得模糊。U-Net 用跳跃连接把编码器的特征图与解码器中同分辨率的特征图拼接，
        兼顾细节与语义。
