topic: 6.bottleneck
shows: [6.bottleneck, bottleneck-structure, residual-structure]
given:
  narrow: {one_of: [16, 24, 32, 48, 64, 128]}
  factor: {one_of: [2, 4, 8]}
  wide: narrow * factor
text:
  en: |
    A bottleneck block has <<wide>> input and output channels, and an identity skip. Its branch has a $1 \times 1$,
    a $3 \times 3$ and a $1 \times 1$ convolution, and is <<narrow>> channels wide between them. Count conv weights
    only, without biases or batch normalization.
  zh: |
    某瓶颈块的输入、输出均为 <<wide>> 个通道，跳跃连接为恒等映射。
    其残差分支依次为 $1 \times 1$、$3 \times 3$、$1 \times 1$ 卷积，各卷积之间的通道数为 <<narrow>>。
    只计卷积的权重，不计偏置和批归一化。
parts:
  middle:
    kind: integer
    ask:
      en: How many weights does the $3 \times 3$ layer have?
      zh: $3 \times 3$ 卷积层有多少个权重？
    answer: conv.params(narrow, narrow, 3, bias=false)
    solution: $3^2 \cdot <<narrow>> \cdot <<narrow>> = <<answer>>$
  block:
    kind: integer
    ask:
      en: How many does the whole block have?
      zh: 整个瓶颈块有多少个权重？
    answer: middle + 2 * wide * narrow
    solution: $<<wide>> \cdot <<narrow>> + <<middle>> + <<narrow>> \cdot <<wide>> = <<answer>>$
  ratio:
    kind: number
    places: 1
    ask:
      en: |
        A basic block has two $3 \times 3$ convolutions, at <<wide>> channels throughout. How many times as many
        weights does it have as the bottleneck block?
      zh: 基本残差块含两个 $3 \times 3$ 卷积，通道数始终为 <<wide>>。其权重个数是该瓶颈块的多少倍？
    answer: layers.basic_block_weights(wide) / block
    solution: $2 \cdot 3^2 \cdot <<wide>>^2 / <<block>> = <<answer>>$
mistakes:
  reduced-width-not-used:
    middle: 9 * wide**2
  bottleneck-last-layer-omitted:
    block: middle + wide * narrow
  stack-counted-once:
    ratio: ratio / 2
