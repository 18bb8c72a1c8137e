topic: 6.layernorm
tests: [norm-axes-rule]
given:
  X: {sample: 'sample.batch(2, 4, axis=1)'}
  gamma: {one_of: [0.5, 1, 2, 3], shape: [4]}
  beta: {between: [-2, 2], shape: [4]}
require:
  - var >= 2
text:
  en: |
    Layer normalization acts on the batch $X$ of 2 samples (rows) with 4 features (columns). The variance
    divides by the number of values; ignore $\epsilon$.
    $$X = <<X>>$$
    $$\gamma = <<gamma>>, \qquad \beta = <<beta>>$$
  zh: |
    层归一化的输入批量 $X$ 含 2 个样本（行）、4 个特征（列）。求方差时除以数值的个数，忽略 $\epsilon$。
    $$X = <<X>>$$
    $$\gamma = <<gamma>>, \qquad \beta = <<beta>>$$
steps:
  x_hat:
    value: norm.normalize(X[0], mu, var)
    solution: $\hat{x} = <<X[0] - mu>> / \sqrt{<<var>>} = <<x_hat>>$
parts:
  mu:
    kind: number
    ask:
      en: Find the mean used to normalize the top left entry.
      zh: 求归一化左上角元素时所用的均值。
    answer: mean(X[0])
    solution:
      en: 'LN uses the sample''s own features: $\mu = (<<show.sum(X[0])>>) / 4 = <<answer>>$.'
      zh: LN 使用该样本自身的各特征：$\mu = (<<show.sum(X[0])>>) / 4 = <<answer>>$。
  var:
    kind: number
    places: 2
    ask:
      en: Find the variance used for it.
      zh: 求所用的方差。
    answer: mean((X[0] - mu)**2)
    solution: $\sigma^2 = (<<show.squares(X[0] - mu)>>) / 4 = <<answer>>$
  y:
    kind: matrix
    places: 2
    ask:
      en: Find the layer's output for the first sample.
      zh: 求该层对第一个样本的输出。
    answer: gamma * x_hat + beta
    solution: $y = \gamma \odot \hat{x} + \beta = <<answer>>$
mistakes:
  layernorm-down-the-batch:
    when: X[0] != X[1]
    mu: mean(X[:, 0])
    var: variance(X[:, 0])
    x_hat: norm.batch(X)[0]
  sample-variance:
    var: variance(X[0], ddof=1)
  root-omitted:
    x_hat: (X[0] - mu) / var
  scale-shift-skipped:
    y: x_hat
