topic: 3.regularization
difficulty: 1
given:
  W: {between: [-3, 3], shape: [2, 3]}
  data: {between: [0.4, 2.5], step: 0.1}
  lam: {one_of: [0.01, 0.02, 0.05, 0.1]}
  beta: {one_of: [0.2, 0.5, 2]}
text:
  en: |
    A classifier has the mean data loss <<data>> and the weights $W$ below. Its full loss is the data loss plus
    $\lambda R(W)$, with $\lambda = <<lam>>$.
    $$W = <<W>>$$
  zh: |
    某分类器的平均数据损失为 <<data>>，权重 $W$ 如下。总损失等于数据损失加上 $\lambda R(W)$，
    其中 $\lambda = <<lam>>$。
    $$W = <<W>>$$
parts:
  l1:
    kind: integer
    points: 1
    ask:
      en: Find the L1 penalty $R(W) = \sum_{i,j} |W_{ij}|$.
      zh: 求 L1 正则项 $R(W) = \sum_{i,j} |W_{ij}|$。
    answer: losses.l1(W)
    solution: $<<show.sum(abs(flatten(W)))>> = <<answer>>$
  l2:
    kind: number
    ask:
      en: Find the L2 penalty $R(W) = \sum_{i,j} W_{ij}^2$.
      zh: 求 L2 正则项 $R(W) = \sum_{i,j} W_{ij}^2$。
    answer: losses.l2(W)
    solution: $<<show.squares(flatten(W))>> = <<answer>>$
  full:
    kind: number
    ask:
      en: Find the full loss with the elastic net, where $R(W)$ is the L1 penalty plus <<beta>> times the L2 penalty.
      zh: 若使用弹性网络，即 $R(W)$ 为 L1 正则项加上 L2 正则项的 <<beta>> 倍，求总损失。
    answer: data + lam * (l1 + beta * l2)
    solution: $<<data>> + <<lam>> \cdot (<<l1>> + <<beta>> \cdot <<l2>>) = <<answer>>$
mistakes:
  absolute-values-dropped:
    l1: sum(W)
  l2-penalty-rooted:
    l2: round(sqrt(l2), 2)
  l2-penalty-halved:
    l2: l2 / 2
  penalty-strength-omitted:
    full: data + l1 + beta * l2
