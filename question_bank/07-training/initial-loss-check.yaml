topic: 7.hyperparams
difficulty: 1
tests: initial-loss
shows: [7.hyperparams]
given:
  C: {one_of: [5, 8, 12, 20, 40, 50, 100, 200]}
  N: {one_of: [20000, 50000, 80000]}
  std: {one_of: [0.01, 0.02]}
  lam: {one_of: [0.01, 0.02, 0.05]}
text:
  en: |
    Before training a softmax classifier with <<C>> classes, you check its initial loss, the mean cross-entropy
    with the natural logarithm. Its <<N>> weights have mean 0 and standard deviation <<std>>. Treat all its initial
    scores as equal.
  zh: |
    训练一个 <<C>> 类的 softmax 分类器之前，先检查初始损失（平均交叉熵，取自然对数）。
    它的 <<N>> 个权重均值为 0、标准差为 <<std>>。可认为各类的初始得分相等。
parts:
  plain:
    kind: number
    places: 3
    ask:
      en: What loss should you see with regularization off?
      zh: 关闭正则化时，损失应为多少？
    answer: losses.initial_cross_entropy(C)
    solution: $-\ln(1 / <<C>>) = \ln <<C>> = <<answer>>$
  decayed:
    kind: number
    places: 3
    ask:
      en: What is the expected loss once the penalty $\lambda \sum w^2$ is added, with $\lambda = <<lam>>$?
      zh: 加上正则项 $\lambda \sum w^2$（$\lambda = <<lam>>$）后，损失的期望是多少？
    answer: plain + lam * N * std**2
    solution:
      en: Each $w^2$ averages $<<std>>^2$, so it is $<<plain>> + <<lam>> \cdot <<N>> \cdot <<std>>^2 = <<answer>>$.
      zh: 每个 $w^2$ 的期望为 $<<std>>^2$，故为 $<<plain>> + <<lam>> \cdot <<N>> \cdot <<std>>^2 = <<answer>>$。
mistakes:
  log-base-ten:
    plain: log10(C)
  initial-loss-as-probability:
    plain: 1 / C
  init-std-not-squared:
    decayed: plain + lam * N * std
  initial-penalty-ignored:
    decayed: plain
