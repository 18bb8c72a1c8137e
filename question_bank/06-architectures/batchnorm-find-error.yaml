topic: 6.batchnorm
shows: [batchnorm-formula]
tests: [batchnorm-formula]
given:
  batch: {sample: 'sample.batch(1, 4, axis=1, square=true)'}
  x: batch[0]
  gamma: {one_of: [2, 3, 4]}
  beta: {between: [-3, 3], except: [0]}
  bad: {between: [1, 4]}
  shown_mu: round(sum(x) / (3 if bad == 1 else 4), 2)
  shown_var: round(sum((x - shown_mu)**2) / (3 if bad == 2 else 4), 2)
  shown_hat: round((x[0] - shown_mu) / (shown_var if bad == 3 else sqrt(shown_var)), 2)
  shown_y: round(gamma * (shown_hat + beta) if bad == 4 else gamma * shown_hat + beta, 2)
require:
  - variance(x) >= 4
  - mean(x) != 0
  - x[0] != mean(x)
  - abs(shown_y - y) >= 0.1
text:
  en: |
    In a training batch one feature takes the values $<<x>>$. A student applies batch normalization to the first
    value, with $\gamma = <<gamma>>$ and $\beta = <<beta>>$, rounding to 2 decimals. The variance divides by the
    number of values; ignore $\epsilon$. One line uses a wrong method; the later lines carry on from it.

    1. $\mu = <<show.fixed(shown_mu, 2)>>$
    2. $\sigma^2 = <<show.fixed(shown_var, 2)>>$
    3. $\hat{x}_1 = <<show.fixed(shown_hat, 2)>>$
    4. $y_1 = <<show.fixed(shown_y, 2)>>$
  zh: |
    某特征在一个训练批量中的取值为 $<<x>>$。某同学对第一个值做批归一化，$\gamma = <<gamma>>$，$\beta = <<beta>>$，
    结果保留 2 位小数。求方差时除以数值的个数，忽略 $\epsilon$。其中有一行方法有误，其后各行沿用了该行的结果。

    1. $\mu = <<show.fixed(shown_mu, 2)>>$
    2. $\sigma^2 = <<show.fixed(shown_var, 2)>>$
    3. $\hat{x}_1 = <<show.fixed(shown_hat, 2)>>$
    4. $y_1 = <<show.fixed(shown_y, 2)>>$
steps:
  x_hat: norm.normalize(x[0], mean(x), variance(x))
parts:
  line:
    kind: choice
    ordered: true
    ask:
      en: Which is the first wrong line?
      zh: 最先出错的是哪一行？
    options:
      line1:
        en: Line 1
        zh: 第 1 行
      line2:
        en: Line 2
        zh: 第 2 行
      line3:
        en: Line 3
        zh: 第 3 行
      line4:
        en: Line 4
        zh: 第 4 行
    answer: '[line1, line2, line3, line4][bad - 1]'
    solution:
      en: |
        The right working is
        $\mu = <<sum(x)>> / 4 = <<mean(x)>>$,
        $\sigma^2 = <<sum((x - mean(x))**2)>> / 4 = <<variance(x)>>$,
        $\hat{x}_1 = (<<x[0]>> - <<mean(x)>>) / \sqrt{<<variance(x)>>} = <<x_hat>>$ and
        $y_1 = \gamma \hat{x}_1 + \beta$. Line <<bad>> is the first to differ.
      zh: |
        正确的过程为 $\mu = <<sum(x)>> / 4 = <<mean(x)>>$，
        $\sigma^2 = <<sum((x - mean(x))**2)>> / 4 = <<variance(x)>>$，
        $\hat{x}_1 = (<<x[0]>> - <<mean(x)>>) / \sqrt{<<variance(x)>>} = <<x_hat>>$，
        $y_1 = \gamma \hat{x}_1 + \beta$。最先与之不符的是第 <<bad>> 行。
  y:
    kind: number
    places: 2
    ask:
      en: What is the right value of $y_1$?
      zh: $y_1$ 的正确值是多少？
    answer: gamma * x_hat + beta
    solution: $y_1 = <<gamma>> \cdot <<x_hat>> + <<beta>> = <<answer>>$
mistakes:
  wrong-line-not-mended:
    y: shown_y
  scale-shift-skipped:
    y: x_hat
