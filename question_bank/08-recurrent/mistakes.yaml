last-use-only:
  did: {en: counted only the last use of the shared weight, zh: 只算了共享权重的最后一次使用}
  why:
    en: The weight acts at every step, so its gradient is the sum of a term from each.
    zh: 该权重在每个时间步都被使用，梯度是各步贡献之和。
first-use-only:
  did: {en: followed only the one chain back to the first step, zh: 只算了回到第一步的那一条路径}
  why:
    en: That chain is one term. Every later use of the weight adds another.
    zh: 这条链只是其中一项，权重在之后每一步的使用都还要再加一项。
recurrent-weight-omitted:
  did: {en: left the recurrent weight out of the chain rule, zh: 链式法则中漏乘了循环权重}
  why:
    en: Each step back multiplies by the recurrent weight as well as by the activation's derivative.
    zh: 每向前回传一步，除激活函数的导数外还要乘以循环权重。
