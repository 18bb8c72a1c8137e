topic: 9.complexity
difficulty: 2
tests: attention-cost
given:
  T: {one_of: [256, 512, 768, 1024]}
  h: {one_of: [4, 8, 12]}
  batch: {one_of: [2, 4, 8]}
  depth: {one_of: [4, 6, 12]}
  longer: {one_of: [2, 3, 4]}
text:
  en: |
    A Transformer encoder has <<depth>> layers with <<h>> heads each. It is trained on batches of <<batch>>
    sequences of <<T>> tokens, and keeps every attention weight (the softmax outputs) in float32 for the backward
    pass. Count these weights alone; 1 MiB is $2^{20}$ bytes.
  zh: |
    某 Transformer 编码器有 <<depth>> 层，每层 <<h>> 个头。训练时每批 <<batch>> 个序列，每个序列 <<T>> 个词元，
    全部注意力权重（softmax 的输出）都以 float32 保存，供反向传播使用。只统计这些权重，1 MiB 为 $2^{20}$ 字节。
parts:
  count:
    kind: integer
    ask:
      en: How many attention weights does one layer have for one sequence?
      zh: 对一个序列，一层有多少个注意力权重？
    answer: h * T**2
    solution: $hT^2 = <<h>> \cdot <<T>>^2 = <<answer>>$
  size:
    kind: bytes
    unit: MiB
    ask:
      en: How much memory do they take for all the layers and the whole batch?
      zh: 对整个批量，所有层的注意力权重共占多少显存？
    answer: count * depth * batch * 4
    solution: $<<count>> \cdot <<depth>> \cdot <<batch>> \cdot 4 / 2^{20} = <<answer>>$
  grown:
    kind: bytes
    unit: MiB
    ask:
      en: How much would they take if the sequence length were multiplied by <<longer>>?
      zh: 若序列长度变为原来的 <<longer>> 倍，它们将占多少显存？
    answer: size * longer**2
    solution: $<<size / 2**20>> \cdot <<longer>>^2 = <<answer>>$
mistakes:
  attention-heads-omitted:
    count: T**2
  counted-values:
    size: size / 4
  batch-omitted:
    when: batch != 4
    size: size / batch
  attention-linear-in-length:
    grown: size * longer
