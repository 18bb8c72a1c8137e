topic: 6.bn-running
difficulty: 3
shows: [6.bn-running]
given:
  w: {between: [-4, 6], except: [0, 1]}
  b: {between: [-3, 3], except: [0]}
  mu: {between: [-4, 5], except: [0, b]}
  var: {one_of: [4, 16, 25]}
  gamma: {one_of: [0.5, 1.5, 3]}
  beta: {between: [-2, 2], except: [0]}
text:
  en: |
    A unit computes $z = wx + b$, with $w = <<w>>$ and $b = <<b>>$. Batch normalization follows in test mode, with
    running mean <<mu>>, running variance <<var>>, $\gamma = <<gamma>>$ and $\beta = <<beta>>$. Ignore $\epsilon$.
    For deployment the two are merged into one unit $y = w' x + b'$.
  zh: |
    某单元计算 $z = wx + b$，其中 $w = <<w>>$，$b = <<b>>$。
    其后的批归一化层处于测试模式，滑动均值为 <<mu>>，滑动方差为 <<var>>，
    $\gamma = <<gamma>>$，$\beta = <<beta>>$，忽略 $\epsilon$。部署时把两者合并为一个单元 $y = w' x + b'$。
parts:
  weight:
    kind: number
    ask:
      en: Find $w'$.
      zh: 求 $w'$。
    answer: gamma * w / sqrt(var)
    solution:
      en: |
        $y = \gamma (wx + b - \mu) / \sigma + \beta$, so
        $w' = \gamma w / \sigma = <<gamma>> \cdot <<w>> / \sqrt{<<var>>} = <<answer>>$.
      zh: |
        $y = \gamma (wx + b - \mu) / \sigma + \beta$，
        故 $w' = \gamma w / \sigma = <<gamma>> \cdot <<w>> / \sqrt{<<var>>} = <<answer>>$。
  bias:
    kind: number
    ask:
      en: Find $b'$.
      zh: 求 $b'$。
    answer: weight / w * (b - mu) + beta
    solution: $b' = \frac{\gamma}{\sigma} (b - \mu) + \beta = <<weight / w>> \cdot (<<b>> - <<mu>>) + <<beta>> = <<answer>>$
mistakes:
  root-omitted:
    weight: gamma * w / var
  bn-mean-not-folded:
    bias: weight / w * b + beta
  scale-shift-skipped:
    weight: w / sqrt(var)
    bias: (b - mu) / sqrt(var)
