topic: 9.multi-head
difficulty: 2
shows: [9.multi-head, multi-head-structure, head-width]
tests: [9.multi-head, head-width]
about:
  en: standard multi-head attention with $h$ heads and a fixed model width $d$
  zh: 头数为 $h$、模型维数 $d$ 固定的标准多头注意力
facts:
  same-count:
    says:
      en: Doubling the heads leaves the parameter count unchanged.
      zh: 头数加倍后，该层的参数量保持不变。
    why:
      en: Each head becomes half as wide.
      zh: 每个头的维数随之减半。
  own-pattern:
    says:
      en: Each head computes its own matrix of attention weights.
      zh: 每个头各自计算一个注意力权重矩阵。
    why:
      en: So different heads can follow different relations.
      zh: 因此不同的头可以关注不同的关系。
  concatenated:
    says:
      en: The heads' outputs are concatenated and then projected.
      zh: 各头输出先拼接再做投影。
    why:
      en: $W_O$ mixes the $h$ pieces of width $d/h$.
      zh: $W_O$ 把 $h$ 段 $d/h$ 维的输出融合起来。
  all-tokens:
    says:
      en: Without a mask, every head can attend to every token.
      zh: 不加掩码时，每个头都能关注所有词元。
    why:
      en: Heads divide the projected features, not the sequence.
      zh: 各头划分的是投影后的特征，而不是序列。
  more-weights:
    says:
      en: More heads mean more attention scores to compute.
      zh: 头数越多，该层要计算的注意力得分就越多。
    why:
      en: There is one matrix of weights for each head.
      zh: 每个头都有一个注意力权重矩阵。
myths:
  doubles:
    says:
      en: Doubling the heads doubles the number of parameters.
      zh: 头数加倍后，该层的参数量也加倍。
    why:
      en: The heads share the width, so the count stays the same.
      zh: 各头平分维数，参数量不变。
    contradicts: same-count
  segments:
    says:
      en: Each head sees only its own part of the sequence.
      zh: 每个头只处理序列中属于自己的一段。
    why:
      en: Every head works on the whole sequence.
      zh: 每个头都处理整个序列。
    contradicts: all-tokens
  averaged:
    says:
      en: The layer's output is the average of the heads' outputs.
      zh: 该层的输出是各头输出的平均值。
    why:
      en: They are concatenated and multiplied by $W_O$.
      zh: 各头的输出是拼接后再乘以 $W_O$。
    contradicts: concatenated
  shared:
    says:
      en: The heads use the same query, key and value projections.
      zh: 各头使用相同的查询、键、值投影矩阵。
    why:
      en: Each has its own, or they would all compute the same thing.
      zh: 每个头有各自的投影，否则各头的结果完全相同。
    contradicts: own-pattern
  chained:
    says:
      en: Each head takes the previous head's output as its own input.
      zh: 各头依次运行，以前一个头的输出为输入。
    why:
      en: They run in parallel on the same input.
      zh: 各头在同一输入上并行计算。
