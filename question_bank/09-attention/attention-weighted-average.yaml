topic: 9.attention-basic
difficulty: 1
given:
  X: {between: [-1, 3], shape: [3, 2]}
  q: {one_of: [-1, 0.5, 1], shape: [2]}
require:
  - distinct(s)
  - max(s) - min(s) <= 3
  - sum(s) != 0
text:
  en: |
    Attention reads the three vectors below with the query $q = <<q>>$. Each $x_n$ is both key and value, and its
    score is the dot product $q \cdot x_n$, without scaling.
    $$x_1 = <<X[0]>>, \qquad x_2 = <<X[1]>>, \qquad x_3 = <<X[2]>>$$
  zh: |
    注意力机制用查询 $q = <<q>>$ 读取下面三个向量。每个 $x_n$ 既是键也是值，得分为点积 $q \cdot x_n$，不做缩放。
    $$x_1 = <<X[0]>>, \qquad x_2 = <<X[1]>>, \qquad x_3 = <<X[2]>>$$
parts:
  s:
    kind: matrix
    points: 1
    ask:
      en: Find the scores $(s_1, s_2, s_3)$.
      zh: 求得分 $(s_1, s_2, s_3)$。
    answer: attention.scores(q, X, scaled=false)
    solution: '$s_1 = <<show.dot(q, X[0])>>$, $s_2 = <<show.dot(q, X[1])>>$, $s_3 = <<show.dot(q, X[2])>>$: $s = <<answer>>$'
  alpha:
    kind: matrix
    places: 3
    ask:
      en: Find the attention weights $(\alpha_1, \alpha_2, \alpha_3)$.
      zh: 求注意力权重 $(\alpha_1, \alpha_2, \alpha_3)$。
    answer: softmax(s)
    solution: '$\alpha_n = e^{s_n} / \sum_m e^{s_m}$: $\alpha = <<exp(s)>> / <<sum(exp(s))>> = <<answer>>$'
  y:
    kind: matrix
    places: 2
    ask:
      en: Find the output vector.
      zh: 求输出向量。
    answer: alpha @ X
    solution: $\sum_n \alpha_n x_n = <<alpha[0]>> <<X[0]>> + <<alpha[1]>> <<X[1]>> + <<alpha[2]>> <<X[2]>> = <<answer>>$
mistakes:
  attention-softmax-skipped:
    alpha: s
  attention-exp-skipped:
    alpha: s / sum(s)
  attention-plain-average:
    y: mean(X, axis=0)
