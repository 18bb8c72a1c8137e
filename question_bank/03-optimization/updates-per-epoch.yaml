topic: 3.gradient-descent
difficulty: 1
given:
  N: {between: [5000, 60000], step: 5000}
  B: {one_of: [64, 128, 256]}
  epochs: {between: [3, 12]}
text:
  en: |
    SGD runs for <<epochs>> epochs on <<N>> samples, with minibatches of <<B>>. In each epoch the samples left over
    form one last, smaller minibatch.
  zh: 用 SGD 在 <<N>> 个样本上训练 <<epochs>> 轮（epoch），批量大小为 <<B>>。每轮中剩余的样本组成最后一个较小的批量。
parts:
  updates:
    kind: integer
    as: choice
    ask:
      en: How many times are the weights updated?
      zh: 权重共更新多少次？
    answer: ceil(N / B) * epochs
    solution: $\lceil <<N>> / <<B>> \rceil \cdot <<epochs>> = <<ceil(N / B)>> \cdot <<epochs>> = <<answer>>$
mistakes:
  last-minibatch-dropped:
    updates: N // B * epochs
