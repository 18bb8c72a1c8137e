topic: 6.bottleneck
difficulty: 3
shows: [6.bottleneck, residual-structure]
tests: [bottleneck-structure]
symbols: {C: integer, r: integer}
text:
  en: |
    A ResNet bottleneck block has $rC$ input and output channels, and works at $C$ channels inside, where its
    spatial kernel is $3 \times 3$. Count conv weights only, without biases or batch normalization.
  zh: |
    某 ResNet 瓶颈块的输入、输出均为 $rC$ 个通道，内部通道数为 $C$，其中的空间卷积核为 $3 \times 3$。
    只计卷积的权重，不计偏置和批归一化。
parts:
  block:
    kind: expression
    ask:
      en: How many weights does it have, with an identity skip?
      zh: 跳跃连接为恒等映射时，该块有多少个权重？
    answer: layers.bottleneck_weights(C, r * C)
    solution:
      en: Its $1 \times 1$, $3 \times 3$ and $1 \times 1$ layers have $rC^2 + 9C^2 + rC^2 = <<answer>>$.
      zh: $1 \times 1$、$3 \times 3$、$1 \times 1$ 三层合计 $rC^2 + 9C^2 + rC^2 = <<answer>>$。
  projected:
    kind: expression
    ask:
      en: How many does it have if the skip is a $1 \times 1$ convolution instead?
      zh: 若跳跃连接改为 $1 \times 1$ 卷积，该块有多少个权重？
    answer: block + (r * C)**2
    solution:
      en: 'The skip takes $rC$ channels to $rC$, which adds $r^2 C^2$: $<<answer>>$.'
      zh: 跳跃连接把 $rC$ 个通道变为 $rC$ 个，增加 $r^2 C^2$，得 $<<answer>>$。
mistakes:
  reduced-width-not-used:
    block: 2 * r * C**2 + 9 * (r * C)**2
  bottleneck-last-layer-omitted:
    block: r * C**2 + 9 * C**2
  input-channels-omitted:
    projected: block + r * C
