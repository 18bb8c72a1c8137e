topic: 6.bn-running
shows: [bn-running-rule]
given:
  m: {one_of: [0.1, 0.2]}
  mus: {between: [2, 9], shape: [2], distinct: true}
  vars: {between: [3, 12], shape: [2], distinct: true}
  x: {between: [4, 10]}
  gamma: {one_of: [0.5, 2]}
  beta: {between: [-2, 2], except: [0]}
text:
  en: |
    A BN layer updates each running statistic by $r \leftarrow (1 - m) r + m b$, where $b$ is the batch's value and
    $m = <<m>>$. For one feature, the running mean starts at 0 and the running variance at 1. The first training
    batch has mean <<mus[0]>> and variance <<vars[0]>>; the second has mean <<mus[1]>> and variance <<vars[1]>>.
    Use these variances as given, and ignore $\epsilon$.
  zh: |
    某 BN 层按 $r \leftarrow (1 - m) r + m b$ 更新各滑动平均统计量，其中 $b$ 为当前批量的统计量，$m = <<m>>$。
    某特征的滑动均值初值为 0，滑动方差初值为 1。第一个训练批量的均值为 <<mus[0]>>、方差为 <<vars[0]>>；
    第二个的均值为 <<mus[1]>>、方差为 <<vars[1]>>。方差直接使用所给数值，忽略 $\epsilon$。
steps:
  r_mu:
    for: t, b in mus
    start: 0
    value: norm.running(r_mu[t - 1], b, m)
    solution: $r_<<t>> = <<1 - m>> \cdot <<r_mu[t - 1]>> + <<m>> \cdot <<b>> = <<r_mu[t]>>$
  r_var:
    for: t, b in vars
    start: 1
    value: norm.running(r_var[t - 1], b, m)
    solution: $r_<<t>> = <<1 - m>> \cdot <<r_var[t - 1]>> + <<m>> \cdot <<b>> = <<r_var[t]>>$
parts:
  mu:
    kind: number
    ask:
      en: Find the running mean after both batches.
      zh: 求两个批量之后的滑动均值。
    answer: r_mu[2]
    solution:
      en: The running mean is <<answer>>.
      zh: 滑动均值为 <<answer>>。
  var:
    kind: number
    ask:
      en: Find the running variance after both batches.
      zh: 求两个批量之后的滑动方差。
    answer: r_var[2]
    solution:
      en: The running variance is <<answer>>.
      zh: 滑动方差为 <<answer>>。
  y:
    kind: number
    places: 2
    ask:
      en: |
        The layer now switches to test mode, with $\gamma = <<gamma>>$ and $\beta = <<beta>>$. Find its output for
        $x = <<x>>$.
      zh: 随后该层切换到测试模式，$\gamma = <<gamma>>$，$\beta = <<beta>>$。求输入 $x = <<x>>$ 时的输出。
    answer: gamma * norm.normalize(x, mu, var) + beta
    solution:
      en: |
        Test mode uses the running values:
        $y = <<gamma>> \cdot \frac{<<x>> - <<mu>>}{\sqrt{<<var>>}} + <<beta>> = <<answer>>$.
      zh: |
        测试模式使用滑动平均值：
        $y = <<gamma>> \cdot \frac{<<x>> - <<mu>>}{\sqrt{<<var>>}} + <<beta>> = <<answer>>$。
mistakes:
  bn-momentum-swapped:
    m: 1 - m
  bn-batch-values-at-test:
    y: gamma * norm.normalize(x, mus[1], vars[1]) + beta
  root-omitted:
    y: gamma * (x - mu) / var + beta
