topic: 6.batchnorm
difficulty: 2
shows: batchnorm-axis
tests: [batchnorm-formula]
given:
  X: {between: [-3, 9], shape: [4, 2]}
  gamma: {one_of: [0.5, 2, 3], shape: [2]}
  beta: {between: [-2, 2], except: [0], shape: [2]}
require:
  - sum(X, axis=0) % 2 == 0
  - variance(X, axis=0) >= 2
text:
  en: |
    A batch normalization layer, in training mode, receives the batch $X$ of 4 samples (rows) with 2 features
    (columns). The variance divides by the number of values; ignore $\epsilon$.
    $$X = <<X>>, \qquad \gamma = <<gamma>>, \qquad \beta = <<beta>>$$
  zh: |
    批归一化层处于训练模式，输入批量 $X$ 含 4 个样本（行）、2 个特征（列）。求方差时除以数值的个数，忽略 $\epsilon$。
    $$X = <<X>>, \qquad \gamma = <<gamma>>, \qquad \beta = <<beta>>$$
steps:
  x_hat:
    value: (X[0] - mu) / sqrt(var)
    solution: |
      $\hat{x} = \left(\frac{<<X[0, 0]>> - <<mu[0]>>}{\sqrt{<<var[0]>>}},
      \frac{<<X[0, 1]>> - <<mu[1]>>}{\sqrt{<<var[1]>>}}\right) = <<x_hat>>$
parts:
  mu:
    kind: matrix
    ask:
      en: Find the vector of means $\mu$.
      zh: 求均值向量 $\mu$。
    answer: mean(X, axis=0)
    solution: $\mu = \left(\frac{<<show.sum(X[:, 0])>>}{4},\ \frac{<<show.sum(X[:, 1])>>}{4}\right) = <<answer>>$
  var:
    kind: matrix
    places: 2
    ask:
      en: Find the vector of variances $\sigma^2$.
      zh: 求方差向量 $\sigma^2$。
    answer: mean((X - mu)**2, axis=0)
    solution: |
      $\sigma^2 = \left(\frac{<<show.squares(X[:, 0] - mu[0])>>}{4},
      \frac{<<show.squares(X[:, 1] - mu[1])>>}{4}\right) = <<answer>>$
  y:
    kind: matrix
    places: 2
    ask:
      en: Find the layer's output for the first sample.
      zh: 求该层对第一个样本的输出。
    answer: gamma * x_hat + beta
    solution: $y = \gamma \odot \hat{x} + \beta = <<gamma>> \odot <<x_hat>> + <<beta>> = <<answer>>$
mistakes:
  normalized-rows:
    mu: mean(X, axis=1)
    var: variance(X, axis=1)
    x_hat: norm.layer(X[0])
  sample-variance:
    var: variance(X, axis=0, ddof=1)
  root-omitted:
    x_hat: (X[0] - mu) / var
  scale-shift-skipped:
    y: x_hat
