topic: 6.norm-axes
difficulty: 3
shows: [6.norm-axes]
given:
  first: {sample: 'sample.batch(1, 4, axis=1, low=0)'}
  rest: {between: [0, 9], shape: [4, 2]}
  X: concat(reshape(first, 2, 2), rest)
require:
  - var >= 2
  - X[0, 0] != mu
text:
  en: |
    One sample has 6 channels, each with 2 positions. Each column of the matrix below is one channel. Group
    normalization uses $G = 3$ groups of adjacent channels, with $\gamma = 1$ and $\beta = 0$. The variance divides
    by the number of values; ignore $\epsilon$.
    $$<<X.T>>$$
  zh: |
    某样本有 6 个通道，每个通道有 2 个位置，下面矩阵的每一列是一个通道。组归一化把相邻通道分成 $G = 3$ 组，
    $\gamma = 1$，$\beta = 0$。求方差时除以数值的个数，忽略 $\epsilon$。
    $$<<X.T>>$$
steps:
  members: flatten(X[:2])
parts:
  mu:
    kind: number
    places: 2
    ask:
      en: Find the mean used for the first channel.
      zh: 求第一个通道所用的均值。
    answer: mean(members)
    solution:
      en: Each group has $6 / 3 = 2$ channels, so $\mu = (<<show.sum(members)>>) / 4 = <<answer>>$.
      zh: 每组有 $6 / 3 = 2$ 个通道，故 $\mu = (<<show.sum(members)>>) / 4 = <<answer>>$。
  var:
    kind: number
    places: 2
    ask:
      en: Find the variance used for it.
      zh: 求所用的方差。
    answer: mean((members - mu)**2)
    solution: $\sigma^2 = (<<show.squares(members - mu)>>) / 4 = <<answer>>$
  y:
    kind: matrix
    places: 2
    ask:
      en: Find the first channel's two outputs, in the order of its positions.
      zh: 求第一个通道的两个输出，按位置顺序写出。
    answer: norm.normalize(X[0], mu, var)
    solution: $y = (<<X[0]>> - <<mu>>) / \sqrt{<<var>>} = <<answer>>$
mistakes:
  groups-read-as-size:
    members: flatten(X[:3])
  norm-pooled-whole-sample:
    members: flatten(X)
  sample-variance:
    var: variance(members, ddof=1)
  root-omitted:
    y: (X[0] - mu) / var
