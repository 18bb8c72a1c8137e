topic: 10.upsampling
difficulty: 1
shows: [10.upsampling, unpooling-values, transposed-overlaps]
tests: [10.upsampling, transposed-stride, unpooling-positions]
about:
  en: upsampling
  zh: 上采样
facts:
  learned:
    says:
      en: A transposed convolution has learned weights.
      zh: 转置卷积中含有可以学习的权重。
    why:
      en: Its kernel is trained like any other.
      zh: 它的卷积核与普通卷积核一样参与训练。
  add:
    says:
      en: Overlapping outputs of a transposed convolution are summed.
      zh: 转置卷积的输出在重叠处是相加的。
    why:
      en: Each input adds a scaled copy of the kernel.
      zh: 每个输入都把一个加权的卷积核累加到输出上。
  positions:
    says:
      en: Max unpooling reuses the positions from a matching pooling layer.
      zh: 最大反池化要用池化时记录的位置。
    why:
      en: Each value returns to where the maximum was.
      zh: 每个值被放回原最大值所在的位置。
  copies:
    says:
      en: Nearest-neighbour upsampling only repeats existing values.
      zh: 最近邻上采样只是重复已有的数值。
    why:
      en: Each value fills a block.
      zh: 每个值填满一个小块。
  sparse:
    says:
      en: After $2 \times 2$ max unpooling, at least three quarters of the values are 0.
      zh: $2 \times 2$ 最大反池化的输出至少四分之三为 0。
    why:
      en: Each window of four receives one value.
      zh: 每四个位置中只有一个被填入数值。
myths:
  inverse:
    says:
      en: A transposed convolution exactly recovers a convolution's input.
      zh: 转置卷积能完全还原卷积之前的输入。
    why:
      en: It can restore the size, but not the values.
      zh: 它能恢复尺寸，但不能还原数值。
  averages:
    says:
      en: Overlapping outputs of a transposed convolution are averaged.
      zh: 转置卷积的输出在重叠处取平均。
    why:
      en: They are summed.
      zh: 重叠处是相加。
    contradicts: add
  restores:
    says:
      en: Max unpooling restores the values that max pooling dropped.
      zh: 最大反池化能恢复最大池化丢弃的数值。
    why:
      en: Those places are filled with 0.
      zh: 这些位置填的是 0。
    contradicts: sparse
  nearest-learns:
    says:
      en: Nearest-neighbour upsampling has weights to learn.
      zh: 最近邻上采样含有可学习的权重。
    why:
      en: It is a fixed rule with no parameters.
      zh: 它是没有参数的固定规则。
    contradicts: copies
  stride-shrinks:
    says:
      en: A larger stride shrinks a transposed convolution's output.
      zh: 步幅越大，转置卷积输出的尺寸就越小。
    why:
      en: The stride is the step in the output, so the output grows.
      zh: 步幅是输出上的间隔，步幅越大输出越大。
