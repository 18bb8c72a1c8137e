topic: 6.batchnorm
shows: [batchnorm-axis]
tests: [batchnorm-formula]
given:
  values: {sample: 'sample.batch(1, 8, axis=1, low=0, high=9)'}
  A: reshape(values[0, :4], 2, 2)
  B: reshape(values[0, 4:], 2, 2)
  gamma: {one_of: [0.5, 2, 3]}
  beta: {between: [-2, 2], except: [0]}
require:
  - var >= 2
  - mean(A) != mu
text:
  en: |
    A batch normalization layer follows a convolution, in training mode. The batch has two images, and in one
    channel their maps are $A$ and $B$. For this channel $\gamma = <<gamma>>$ and $\beta = <<beta>>$. The variance
    divides by the number of values; ignore $\epsilon$.
    $$A = <<A>>, \qquad B = <<B>>$$
  zh: |
    卷积层之后的批归一化层处于训练模式。批量含两幅图像，它们在某个通道上的特征图为 $A$ 和 $B$。
    该通道的 $\gamma = <<gamma>>$，$\beta = <<beta>>$。求方差时除以数值的个数，忽略 $\epsilon$。
    $$A = <<A>>, \qquad B = <<B>>$$
parts:
  mu:
    kind: number
    ask:
      en: Find the mean used to normalize the top left entry of $A$.
      zh: 求归一化 $A$ 的左上角元素时所用的均值。
    answer: mean(values)
    solution:
      en: 'BN pools the channel over both images and all positions: $\mu = (<<show.sum(values[0])>>) / 8 = <<answer>>$.'
      zh: BN 对该通道在两幅图像的所有位置上求统计量：$\mu = (<<show.sum(values[0])>>) / 8 = <<answer>>$。
  var:
    kind: number
    places: 2
    ask:
      en: Find the variance used for it.
      zh: 求所用的方差。
    answer: mean((values - mu)**2)
    solution:
      en: $\sigma^2 = (<<show.sum((values[0] - mu)**2)>>) / 8 = <<answer>>$, the mean of the squared deviations.
      zh: 方差是偏差平方的平均值：$\sigma^2 = (<<show.sum((values[0] - mu)**2)>>) / 8 = <<answer>>$。
  y:
    kind: number
    places: 2
    ask:
      en: Find the layer's output for that entry.
      zh: 求该层对这个元素的输出。
    answer: gamma * norm.normalize(A[0, 0], mu, var) + beta
    solution: $y = \gamma \frac{x - \mu}{\sqrt{\sigma^2}} + \beta = <<gamma>> \cdot \frac{<<A[0, 0]>> - <<mu>>}{\sqrt{<<var>>}} + <<beta>> = <<answer>>$
mistakes:
  bn-one-image-only:
    mu: mean(A)
    var: variance(A)
  sample-variance:
    var: variance(values, ddof=1)
  root-omitted:
    y: gamma * (A[0, 0] - mu) / var + beta
  scale-shift-skipped:
    y: norm.normalize(A[0, 0], mu, var)
