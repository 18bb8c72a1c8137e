topic: 6.batchnorm
tests: [batchnorm-undo]
shows: [batchnorm-formula]
symbols: {mu: real, v: positive, epsilon: positive, gamma: real}
text:
  en: |
    Over a batch, one feature $x$ has mean $\mu$ and variance $v$. Batch normalization outputs
    $y = \gamma \hat{x} + \beta$, where $\hat{x} = (x - \mu) / \sqrt{v + \epsilon}$. Do not neglect $\epsilon$.
  zh: |
    某特征 $x$ 在一个批量上的均值为 $\mu$，方差为 $v$。批归一化输出 $y = \gamma \hat{x} + \beta$，
    其中 $\hat{x} = (x - \mu) / \sqrt{v + \epsilon}$。不要忽略 $\epsilon$。
parts:
  spread:
    kind: expression
    ask:
      en: Find the variance of $y$ over the batch.
      zh: 求 $y$ 在该批量上的方差。
    answer: gamma**2 * v / (v + epsilon)
    solution:
      en: 'A shift leaves the variance alone, and a factor enters squared: $<<answer>>$.'
      zh: 平移不改变方差，缩放因子以平方计入，得 $<<answer>>$。
  scale:
    kind: expression
    using: [mu, v, epsilon]
    ask:
      en: Which $\gamma$, together with a suitable $\beta$, makes $y = x$ for the whole batch? Give $\gamma$ only.
      zh: $\gamma$ 取何值时（配合适当的 $\beta$），对整个批量都有 $y = x$？只需写出 $\gamma$。
    answer: sqrt(v + epsilon)
    solution:
      en: The factor on $x$ must be 1, so $\gamma = <<answer>>$, and then $\beta = \mu$.
      zh: $x$ 的系数必须为 1，故 $\gamma = <<answer>>$，此时 $\beta = \mu$。
mistakes:
  norm-gamma-not-squared:
    spread: gamma * v / (v + epsilon)
  norm-epsilon-dropped:
    spread: gamma**2
    scale: sqrt(v)
  root-omitted:
    scale: v + epsilon
