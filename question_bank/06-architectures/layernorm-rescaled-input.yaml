topic: 6.layernorm
difficulty: 3
shows: [6.layernorm, norm-axes-rule]
given:
  drawn: {sample: 'sample.batch(1, 4, axis=1, square=true)'}
  x: drawn[0]
  a: {between: [2, 5]}
  c: {between: [1, 9]}
require:
  - variance(x) >= 4
text:
  en: |
    Layer normalization, with $\gamma = 1$ and $\beta = 0$, acts on the 4 features of one sample, $x = <<x>>$. The
    variance divides by the number of values; ignore $\epsilon$.
  zh: |
    层归一化（$\gamma = 1$，$\beta = 0$）作用于一个样本的 4 个特征 $x = <<x>>$。求方差时除以数值的个数，
    忽略 $\epsilon$。
parts:
  y:
    kind: matrix
    places: 2
    ask:
      en: Find the output.
      zh: 求输出。
    answer: norm.layer(x)
    solution:
      en: |
        $\mu = <<mean(x)>>$ and $\sigma^2 = (<<show.squares(x - mean(x))>>) / 4 = <<variance(x)>>$, so
        $y = <<x - mean(x)>> / <<sqrt(variance(x))>> = <<answer>>$.
      zh: |
        $\mu = <<mean(x)>>$，$\sigma^2 = (<<show.squares(x - mean(x))>>) / 4 = <<variance(x)>>$，
        故 $y = <<x - mean(x)>> / <<sqrt(variance(x))>> = <<answer>>$。
  changed:
    kind: matrix
    places: 2
    ask:
      en: Find the output when each feature $x_i$ is replaced by $<<c>> - <<a>> x_i$.
      zh: 把每个特征 $x_i$ 换成 $<<c>> - <<a>> x_i$，求此时的输出。
    answer: -y
    solution:
      en: |
        The deviations from the mean are multiplied by $-<<a>>$ and the standard deviation by <<a>>, so only the
        signs change: $<<answer>>$.
      zh: 各偏差变为原来的 $-<<a>>$ 倍，标准差变为 <<a>> 倍，故输出只改变符号：$<<answer>>$。
mistakes:
  sample-variance:
    y: y * sqrt(3 / 4)
  root-omitted:
    y: (x - mean(x)) / variance(x)
    changed: -y / a
  layernorm-input-change-kept:
    changed: c - a * y
