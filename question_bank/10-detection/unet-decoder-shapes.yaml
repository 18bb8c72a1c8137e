topic: 10.semantic-seg
difficulty: 2
shows: [unet-structure]
tests: unet-skips
given:
  size: {one_of: [64, 96, 128, 256]}
  base: {one_of: [16, 32, 64]}
  depth: {between: [2, 4]}
  classes: {between: [3, 21]}
  deep: base * 2**depth
text:
  en: |
    A U-Net segments a $<<size>> \times <<size>>$ image into <<classes>> classes, background included. Its
    ordinary convolutions keep the size. The first level has <<base>> channels, and each of <<depth>>
    downsampling steps halves the sides and doubles the channels. Each upsampling step does the opposite, and is
    then joined by the skip connection. Give shapes as $C \times H \times W$.
  zh: |
    某 U-Net 把 $<<size>> \times <<size>>$ 的图像分割为 <<classes>> 类（含背景），其普通卷积不改变尺寸。
    第一级有 <<base>> 个通道，共下采样 <<depth>> 次，每次边长减半、通道数加倍。每次上采样与之相反，
    随后并入跳跃连接。形状按 $C \times H \times W$ 作答。
parts:
  bottom:
    kind: shape
    ask:
      en: What is the shape of the deepest feature map?
      zh: 最深一级特征图的形状是什么？
    answer: (deep, size // 2**depth, size // 2**depth)
    solution:
      en: It has $<<base>> \cdot 2^<<depth>>$ channels and side $<<size>> / 2^<<depth>>$, so it is <<answer>>.
      zh: 通道数为 $<<base>> \cdot 2^<<depth>>$，边长为 $<<size>> / 2^<<depth>>$，即 <<answer>>。
  joined:
    kind: shape
    ask:
      en: What is the shape after the first upsampling step, just after the skip connection has joined?
      zh: 第一次上采样后，刚并入跳跃连接时，特征图的形状是什么？
    answer: (bottom[0], 2 * bottom[1], 2 * bottom[2])
    solution:
      en: |
        Upsampling leaves <<bottom[0] // 2>> channels, and the encoder's <<bottom[0] // 2>> are concatenated with
        them, which gives <<answer>>.
      zh: 上采样后有 <<bottom[0] // 2>> 个通道，再拼接编码器的 <<bottom[0] // 2>> 个通道，得 <<answer>>。
  scores:
    kind: shape
    ask:
      en: What is the shape of the final class scores, before the softmax?
      zh: 最终的类别得分（softmax 之前）的形状是什么？
    answer: (classes, size, size)
    solution:
      en: 'Every pixel has a score for each class: <<answer>>.'
      zh: 每个像素对每个类别都有一个得分：<<answer>>。
mistakes:
  unet-skip-added:
    joined: (bottom[0] // 2, 2 * bottom[1], 2 * bottom[2])
  segmentation-one-channel:
    scores: (1, size, size)
