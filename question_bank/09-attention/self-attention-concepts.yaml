topic: 9.scaled-dot-product
difficulty: 2
shows: [9.scaled-dot-product, attention-scaling, attention-structure, 9.attention-basic]
tests: [9.scaled-dot-product, attention-scaling, attention-projections]
about:
  en: scaled dot-product self-attention (rows are tokens)
  zh: 缩放点积自注意力（每行一个词元）
facts:
  one-source:
    says:
      en: Queries, keys and values all come from the same sequence.
      zh: 查询、键和值由同一个输入序列得到。
    why:
      en: They are three linear projections of one $X$.
      zh: 它们是同一个 $X$ 的三个线性投影。
  value-width:
    says:
      en: The values may have a different width from the keys.
      zh: 值与键的维数可以不同。
    why:
      en: It is queries and keys that must match, for their dot product.
      zh: 需要维数相同的是做点积的查询与键。
  length-free:
    says:
      en: The number of parameters does not depend on the sequence length.
      zh: 该层的参数量与输入序列的长度没有关系。
    why:
      en: The same projections serve every token.
      zh: 所有词元共用同一组投影矩阵。
  rows:
    says:
      en: A row of attention weights always sums to 1.
      zh: 注意力权重矩阵每一行的和一定为 1。
    why:
      en: The softmax runs over the keys.
      zh: softmax 是沿键的方向做的。
  scaling:
    says:
      en: Scaling the scores helps to keep the softmax from saturating.
      zh: 对得分进行缩放有助于避免 softmax 饱和。
    why:
      en: Unscaled dot products grow with the key width.
      zh: 未缩放的点积随键的维数增大。
myths:
  symmetric:
    says:
      en: Token $i$ always attends to $j$ as much as $j$ attends to $i$.
      zh: 词元 $i$ 对 $j$ 的权重一定等于 $j$ 对 $i$ 的权重。
    why:
      en: $W_Q$ and $W_K$ differ, and each row is normalized separately.
      zh: $W_Q$ 与 $W_K$ 不同，而且各行分别归一化。
  columns:
    says:
      en: The softmax makes each column of the attention matrix sum to 1.
      zh: softmax 使注意力矩阵每一列的和为 1。
    why:
      en: It normalizes each row, one query's weights.
      zh: 它归一化的是每一行，即一个查询的各个权重。
    contradicts: rows
  root-length:
    says:
      en: The scores are divided by the square root of the sequence's length.
      zh: 得分要除以序列长度的平方根。
    why:
      en: They are divided by the root of the key width.
      zh: 应除以键的维数的平方根。
  self-highest:
    says:
      en: Every token attends most to itself.
      zh: 每个词元都把最大的权重分给它自己。
    why:
      en: A token's query may match another token's key better than its own.
      zh: 词元的查询可能与其他词元的键更匹配。
  sequential:
    says:
      en: The outputs have to be computed one token after another.
      zh: 各词元的输出要按先后顺序逐个计算。
    why:
      en: A few matrix products give all of them in parallel.
      zh: 几次矩阵乘法就能并行得到全部输出。
