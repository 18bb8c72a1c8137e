topic: 3.adam
difficulty: 3
shows: adam-update
tests: adam-moments
given:
  x0: {between: [1, 3], step: 0.5}
  g: {for: t in 1..2, between: [-6, 6], except: [-1, 0, 1]}
  lr: {one_of: [0.1, 0.2, 0.5]}
  beta1: 0.9
  beta2: 0.999
require:
  - abs(g[1]) != abs(g[2])
text:
  en: |
    Adam updates a parameter by $x_t = x_{t-1} - \alpha \hat{m}_t / \sqrt{\hat{v}_t}$ (ignore $\epsilon$), where
    $\hat{m}_t$ and $\hat{v}_t$ are the bias-corrected first and second moments and $t$ counts from 1.
    Take $x_0 = <<x0>>$, $m_0 = v_0 = 0$, $\alpha = <<lr>>$, $\beta_1 = <<beta1>>$ and $\beta_2 = <<beta2>>$.
    The gradients at the first two steps are $g_1 = <<g[1]>>$ and $g_2 = <<g[2]>>$.
  zh: |
    Adam 按 $x_t = x_{t-1} - \alpha \hat{m}_t / \sqrt{\hat{v}_t}$ 更新参数（忽略 $\epsilon$），其中
    $\hat{m}_t$、$\hat{v}_t$ 是偏置修正后的一阶矩和二阶矩，$t$ 从 1 开始计数。
    设 $x_0 = <<x0>>$，$m_0 = v_0 = 0$，$\alpha = <<lr>>$，$\beta_1 = <<beta1>>$，$\beta_2 = <<beta2>>$，
    前两步的梯度分别为 $g_1 = <<g[1]>>$，$g_2 = <<g[2]>>$。
steps:
  m:
    for: t in 1..2
    start: 0
    value: optim.moving_average(m[t - 1], g[t], beta1)
    solution: $m_<<t>> = <<beta1>> \cdot <<m[t - 1]>> + <<1 - beta1>> \cdot <<g[t]>> = <<m[t]>>$
  v:
    for: t in 1..2
    start: 0
    value: optim.moving_average(v[t - 1], g[t]**2, beta2)
    solution: $v_<<t>> = <<beta2>> \cdot <<v[t - 1]>> + <<1 - beta2>> \cdot <<g[t]>>^2 = <<v[t]>>$
  m_hat:
    for: t in 1..2
    value: optim.bias_corrected(m[t], beta1, t)
    solution: $\hat{m}_<<t>> = <<m[t]>> / (1 - <<beta1>>^<<t>>) = <<m_hat[t]>>$
  v_hat:
    for: t in 1..2
    value: optim.bias_corrected(v[t], beta2, t)
    solution: $\hat{v}_<<t>> = <<v[t]>> / (1 - <<beta2>>^<<t>>) = <<v_hat[t]>>$
  x:
    for: t in 1..2
    start: x0
    value: x[t - 1] - lr * m_hat[t] / sqrt(v_hat[t])
    solution: $x_<<t>> = <<x[t - 1]>> - <<lr>> \cdot <<m_hat[t]>> / \sqrt{<<v_hat[t]>>} = <<x[t]>>$
parts:
  first:
    kind: number
    places: 3
    ask: {en: Find $x_1$., zh: 求 $x_1$。}
    answer: x[1]
    updates: x0
  mean:
    kind: number
    places: 3
    ask:
      en: Find the corrected first moment $\hat{m}_2$.
      zh: 求修正后的一阶矩 $\hat{m}_2$。
    answer: m_hat[2]
  square:
    kind: number
    places: 2
    ask:
      en: Find the corrected second moment $\hat{v}_2$.
      zh: 求修正后的二阶矩 $\hat{v}_2$。
    answer: v_hat[2]
  second:
    kind: number
    places: 3
    ask: {en: Find $x_2$., zh: 求 $x_2$。}
    answer: x[2]
    updates: first
mistakes:
  no-bias-correction:
    m_hat: m[t]
    v_hat: v[t]
  step-count-stuck:
    m_hat: m[t] / (1 - beta1)
    v_hat: v[t] / (1 - beta2)
  betas-swapped:
    beta1: right(beta2)
    beta2: right(beta1)
  stepped-uphill:
    lr: -lr
