topic: 6.inception
shows: [6.inception, inception-structure]
given:
  c_in: {one_of: [96, 128, 192, 256]}
  side: {one_of: [7, 14, 28]}
  ones: {one_of: [32, 64]}
  threes: {one_of: [48, 96, 128]}
  fives: {one_of: [16, 24, 32]}
text:
  en: |
    A naive Inception module takes a $<<c_in>> \times <<side>> \times <<side>>$ input ($C \times H \times W$)
    through four parallel branches: <<ones>> filters of $1 \times 1$, <<threes>> of $3 \times 3$, <<fives>> of
    $5 \times 5$, and a $3 \times 3$ max pool. Each branch has stride 1 and keeps the height and width. Their
    outputs are concatenated.
  zh: |
    某原始版 Inception 模块的输入为 $<<c_in>> \times <<side>> \times <<side>>$（$C \times H \times W$），
    有四个并行分支：
    <<ones>> 个 $1 \times 1$ 卷积核、<<threes>> 个 $3 \times 3$ 卷积核、<<fives>> 个 $5 \times 5$ 卷积核，
    以及 $3 \times 3$ 最大池化。各分支步幅均为 1，且保持高和宽不变，输出拼接在一起。
parts:
  output:
    kind: shape
    ask:
      en: What is the shape of the module's output, as $C \times H \times W$?
      zh: 该模块输出的形状是什么？按 $C \times H \times W$ 作答。
    answer: (ones + threes + fives + c_in, side, side)
    solution:
      en: |
        The pool keeps all its input channels, so there are
        $<<ones>> + <<threes>> + <<fives>> + <<c_in>> = <<output[0]>>$: <<answer>>.
      zh: |
        池化分支保留全部输入通道，共 $<<ones>> + <<threes>> + <<fives>> + <<c_in>> = <<output[0]>>$ 个通道，
        故为 <<answer>>。
  weights:
    kind: integer
    ask:
      en: How many weights does the module have, without biases?
      zh: 该模块有多少个权重（不计偏置）？
    answer: c_in * (ones + 9 * threes + 25 * fives)
    solution:
      en: |
        Each filter reads all the input channels:
        $<<c_in>> \cdot (<<ones>> + 9 \cdot <<threes>> + 25 \cdot <<fives>>) = <<answer>>$.
      zh: |
        每个卷积核都读取全部输入通道：
        $<<c_in>> \cdot (<<ones>> + 9 \cdot <<threes>> + 25 \cdot <<fives>>) = <<answer>>$。
  following:
    kind: integer
    ask:
      en: A second module with the same branches follows it. How many weights does that one have?
      zh: 其后再接一个分支设置相同的模块，第二个模块有多少个权重？
    answer: weights * output[0] // c_in
    solution:
      en: 'The weights grow with the input channels: $<<weights>> \cdot <<output[0]>> / <<c_in>> = <<answer>>$.'
      zh: 权重个数与输入通道数成正比：$<<weights>> \cdot <<output[0]>> / <<c_in>> = <<answer>>$。
mistakes:
  inception-pool-branch-lost:
    output: (ones + threes + fives, side, side)
  input-channels-omitted:
    weights: weights // c_in
    following: weights
  kernel-side-not-squared:
    weights: c_in * (ones + 3 * threes + 5 * fives)
