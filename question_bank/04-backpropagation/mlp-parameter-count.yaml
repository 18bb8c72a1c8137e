topic: 4.mlp
difficulty: 1
given:
  D: {one_of: [20, 50, 64, 100, 784]}
  H1: {one_of: [32, 50, 100, 128]}
  H2: {one_of: [16, 20, 40, 64]}
  C: {one_of: [3, 5, 10]}
text:
  en: |
    A fully connected network has <<D>> inputs, hidden layers of <<H1>> and then <<H2>> ReLU units, and <<C>> outputs.
    Each hidden unit and each output has a bias.
  zh: |
    某全连接网络有 <<D>> 个输入，两个隐藏层依次有 <<H1>> 个和 <<H2>> 个 ReLU 神经元，输出层有 <<C>> 个神经元。
    隐藏层和输出层的每个神经元都有偏置。
parts:
  first:
    kind: integer
    ask:
      en: How many parameters does the first hidden layer have?
      zh: 第一个隐藏层有多少个参数？
    answer: layers.mlp_params([D, H1])
    solution: $<<D>> \cdot <<H1>> + <<H1>> = <<answer>>$
  total:
    kind: integer
    ask:
      en: How many parameters does the whole network have?
      zh: 整个网络有多少个参数？
    answer: first + layers.mlp_params([H1, H2, C])
    solution: $<<first>> + (<<H1>> \cdot <<H2>> + <<H2>>) + (<<H2>> \cdot <<C>> + <<C>>) = <<answer>>$
mistakes:
  biases-omitted:
    first: D * H1
    total: first + H1 * H2 + H2 * C
  mlp-output-layer-omitted:
    total: first + H1 * H2 + H2
