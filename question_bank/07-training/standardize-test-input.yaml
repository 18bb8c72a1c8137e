topic: 7.init-scale
difficulty: 1
tests: [7.init-scale]
given:
  X: {sample: 'sample.batch(4, 1, low=0, high=20)'}
  xs: X[:, 0]
  new: {between: [0, 24]}
require:
  - variance(xs) >= 4
  - mean(xs) != new
text:
  en: |
    An input feature takes the values $<<show.list(xs)>>$ on the training set. It is standardized to mean 0 and
    variance 1, where the variance divides by the number of values.
  zh: 某输入特征在训练集上的取值为 $<<show.list(xs)>>$。现把它标准化为均值 0、方差 1，求方差时除以数值的个数。
steps:
  mu:
    value: mean(xs)
    solution: $\mu = (<<show.sum(xs)>>) / 4 = <<mu>>$
parts:
  sigma:
    kind: number
    places: 3
    ask: {en: Find the standard deviation $\sigma$., zh: 求标准差 $\sigma$。}
    answer: sqrt(mean((xs - mu)**2))
    solution: $\sigma = \sqrt{(<<show.squares(xs - mu)>>) / 4} = <<answer>>$
  z:
    kind: number
    places: 2
    ask:
      en: A test sample has the value <<new>>. What does the network receive?
      zh: 某测试样本的取值为 <<new>>，网络实际收到的输入是多少？
    answer: (new - mu) / sigma
    solution:
      en: Test data uses the training set's statistics, so it is $(<<new>> - <<mu>>) / <<sigma>> = <<answer>>$.
      zh: 测试数据沿用训练集的统计量，故为 $(<<new>> - <<mu>>) / <<sigma>> = <<answer>>$。
mistakes:
  init-variance-for-std:
    sigma: variance(xs)
  standardized-by-variance:
    z: (new - mu) / sigma**2
  standardized-without-centring:
    z: new / sigma
