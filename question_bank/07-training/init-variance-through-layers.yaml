topic: 7.xavier-kaiming
difficulty: 3
tests: [init-formulas]
given:
  D: {one_of: [100, 128, 200, 256, 400, 512]}
  std: {one_of: [0.02, 0.04, 0.05, 0.1]}
  n: {between: [4, 8]}
require:
  - 0.1 < gain < 3
  - abs(gain - 1) > 0.15
text:
  en: |
    Each layer of a fully connected network has width <<D>>, no bias and a ReLU. The weights are independent and
    normal, with mean 0 and standard deviation <<std>>. Let $q_l$ be the variance of layer $l$'s values before the
    ReLU. These values are symmetric about 0, so the ReLU halves their mean square.
  zh: |
    某全连接网络每层宽度为 <<D>>，不含偏置，激活函数为 ReLU。各权重相互独立，
    服从均值为 0、标准差为 <<std>> 的正态分布。记第 $l$ 层在 ReLU 之前的值的方差为 $q_l$；这些值关于 0 对称，
    故 ReLU 使其均方值减半。
steps:
  half: 0.5
parts:
  gain:
    kind: number
    ask:
      en: Find $q_{l+1} / q_l$.
      zh: 求 $q_{l+1} / q_l$。
    answer: init.output_variance(D, std**2, half)
    solution: $\frac{1}{2} D_{\mathrm{in}} \mathrm{Var}(w) = \frac{1}{2} \cdot <<D>> \cdot <<std>>^2 = <<answer>>$
  deep:
    kind: number
    figures: 3
    ask:
      en: If $q_1 = 1$, what is $q_<<n + 1>>$?
      zh: 若 $q_1 = 1$，求 $q_<<n + 1>>$。
    answer: gain**n
    solution: $q_<<n + 1>> = <<gain>>^<<n>> = <<answer>>$
  level:
    kind: number
    figures: 3
    ask:
      en: Which standard deviation of the weights would keep $q_l$ constant?
      zh: 权重的标准差取何值时，$q_l$ 逐层保持不变？
    answer: sqrt(1 / (half * D))
    solution:
      en: $q_{l+1} / q_l$ must be 1, which gives Kaiming's $\sqrt{2 / <<D>>} = <<answer>>$.
      zh: $q_{l+1} / q_l$ 应为 1，即得 Kaiming 初始化的 $\sqrt{2 / <<D>>} = <<answer>>$。
mistakes:
  relu-halving-ignored:
    half: 1
  init-std-not-squared:
    gain: D * std * half
  layer-gains-added:
    deep: gain * n
  init-variance-for-std:
    level: 2 / D
