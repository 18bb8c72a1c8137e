topic: 6.vgg
shows: [6.vgg]
given:
  depth: {between: [2, 5]}
  channels: {one_of: [16, 32, 48, 64, 96, 128]}
text:
  en: |
    A VGG-style block stacks <<depth>> conv layers with $3 \times 3$ kernels and stride 1. Each has <<channels>>
    input and <<channels>> output channels. Count weights only, without biases.
  zh: |
    某 VGG 式模块堆叠了 <<depth>> 个步幅为 1 的 $3 \times 3$ 卷积层，每层的输入、输出均为 <<channels>> 个通道。
    只计权重，不计偏置。
parts:
  kernel:
    kind: integer
    ask:
      en: One $K \times K$ convolution has the same receptive field as the block. Find $K$.
      zh: 单个 $K \times K$ 卷积与该模块的感受野相同，求 $K$。
    answer: 1 + 2 * depth
    solution:
      en: |
        Each layer adds 2, so $K = 1 + <<depth>> \cdot 2 = <<answer>>$.
        <<plot.receptive_field(ones(depth) * 3)>>
      zh: |
        每层使感受野增加 2，故 $K = 1 + <<depth>> \cdot 2 = <<answer>>$。
        <<plot.receptive_field(ones(depth) * 3)>>
  stacked:
    kind: integer
    ask:
      en: How many weights does the block have?
      zh: 该模块有多少个权重？
    answer: depth * conv.params(channels, channels, 3, bias=false)
    solution: $<<depth>> \cdot 3^2 \cdot <<channels>>^2 = <<answer>>$
  extra:
    kind: integer
    ask:
      en: How many more weights would that one convolution have, with the same channels?
      zh: 通道数相同时，上述单个卷积比该模块多多少个权重？
    answer: conv.params(channels, channels, kernel, bias=false) - stacked
    solution: $<<kernel>>^2 \cdot <<channels>>^2 - <<stacked>> = <<answer>>$
mistakes:
  field-kernels-added:
    kernel: 3 * depth
  stack-counted-once:
    stacked: 9 * channels**2
  input-channels-omitted:
    stacked: depth * 9 * channels
    extra: kernel**2 * channels - stacked
