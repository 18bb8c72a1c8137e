topic: 9.ffn-addnorm
difficulty: 2
shows: [transformer-structure, transformer-residual]
tests: transformer-norm-axis
given:
  Z: {sample: 'sample.batch(2, 4, axis=1, low=-3, high=8)'}
  F: {between: [-2, 3], shape: [2, 4]}
  X: Z - F
  gamma: {one_of: [0.5, 2, 3]}
  beta: {between: [-1, 2], except: [0]}
text:
  en: |
    In the original Transformer, a sublayer receives $X$, two tokens (rows) with 4 features each, and outputs
    $F$. Add & Norm follows, with $\gamma = <<gamma>>$ and $\beta = <<beta>>$ for every feature. The variance
    divides by the number of values; ignore $\epsilon$.
    $$X = <<X>>, \qquad F = <<F>>$$
  zh: |
    在原始 Transformer 中，某子层的输入为 $X$（两个词元各占一行，每个词元 4 个特征），输出为 $F$。
    随后是 Add & Norm，各特征均取 $\gamma = <<gamma>>$、$\beta = <<beta>>$。求方差时除以数值的个数，
    忽略 $\epsilon$。
    $$X = <<X>>, \qquad F = <<F>>$$
steps:
  summed: X + F
  z:
    value: summed[0]
    solution: $z = x_1 + f_1 = <<X[0]>> + <<F[0]>> = <<z>>$
  z_hat:
    value: (z - mu) / sqrt(var)
    solution: $\hat{z} = (z - \mu) / \sigma = <<z - mu>> / \sqrt{<<var>>} = <<z_hat>>$
parts:
  mu:
    kind: number
    ask:
      en: What mean is subtracted when the first token's first feature is normalized?
      zh: 对第一个词元的第一个特征做归一化时，减去的均值是多少？
    answer: mean(z)
    solution:
      en: 'LN pools the features of one token: $\mu = (<<show.sum(z)>>) / 4 = <<answer>>$.'
      zh: 层归一化在单个词元的各特征上求统计量：$\mu = (<<show.sum(z)>>) / 4 = <<answer>>$。
  var:
    kind: number
    places: 2
    ask:
      en: What variance is used for it?
      zh: 所用的方差是多少？
    answer: mean((z - mu)**2)
    solution: $\sigma^2 = (<<show.squares(z - mu)>>) / 4 = <<answer>>$
  y:
    kind: matrix
    places: 2
    ask:
      en: Find the output vector of Add & Norm for the first token.
      zh: 求 Add & Norm 对第一个词元的输出向量。
    answer: gamma * z_hat + beta
    solution: $\gamma \hat{z} + \beta = <<gamma>> \cdot <<z_hat>> + <<beta>> = <<answer>>$
mistakes:
  sublayer-residual-omitted:
    summed: F
  normalized-across-tokens:
    when: all(Z[0] != Z[1])
    mu: mean(summed[:, 0])
    var: variance(summed[:, 0])
    z_hat: norm.batch(summed)[0]
  sample-variance:
    var: var * 4 / 3
  scale-shift-skipped:
    y: z_hat
