topic: 3.adamw
difficulty: 3
minutes: 16
shows: [adam-update, adam-moments, 3.adamw, 3.adam]
given:
  x0: {between: [2, 5]}
  g: {for: t in 1..3, between: [-5, 5], except: [0]}
  lr: {one_of: [0.1, 0.2]}
  rho: {one_of: [0.8, 0.9]}
  beta1: 0.9
  beta2: 0.99
  lam: {one_of: [0.1, 0.2]}
require:
  - distinct(abs(array(g)))
text:
  en: |
    Three optimizers each start from $x_0 = <<x0>>$, with $\alpha = <<lr>>$, and receive the gradients
    $g_1 = <<g[1]>>$, $g_2 = <<g[2]>>$ and $g_3 = <<g[3]>>$. Take $u_0 = m_0 = v_0 = 0$, and ignore $\epsilon$.

    **Momentum** sets $u_t = <<rho>> u_{t-1} + g_t$ and $x_t = x_{t-1} - \alpha u_t$.

    **Adam** sets $m_t = \beta_1 m_{t-1} + (1 - \beta_1) g_t$ and $v_t = \beta_2 v_{t-1} + (1 - \beta_2) g_t^2$, with
    $\beta_1 = <<beta1>>$ and $\beta_2 = <<beta2>>$. It corrects their bias, and sets
    $x_t = x_{t-1} - \alpha \hat{m}_t / \sqrt{\hat{v}_t}$.

    **AdamW** follows each Adam step with $x_t \leftarrow x_t - \alpha \lambda x_t$, where $\lambda = <<lam>>$.
  zh: |
    三种优化器都从 $x_0 = <<x0>>$ 出发，$\alpha = <<lr>>$，依次得到梯度 $g_1 = <<g[1]>>$，$g_2 = <<g[2]>>$，
    $g_3 = <<g[3]>>$。设 $u_0 = m_0 = v_0 = 0$，忽略 $\epsilon$。

    **动量法**：$u_t = <<rho>> u_{t-1} + g_t$，$x_t = x_{t-1} - \alpha u_t$。

    **Adam**：$m_t = \beta_1 m_{t-1} + (1 - \beta_1) g_t$，$v_t = \beta_2 v_{t-1} + (1 - \beta_2) g_t^2$，
    其中 $\beta_1 = <<beta1>>$，$\beta_2 = <<beta2>>$；做偏置修正后，
    $x_t = x_{t-1} - \alpha \hat{m}_t / \sqrt{\hat{v}_t}$。

    **AdamW**：每步 Adam 更新之后再执行 $x_t \leftarrow x_t - \alpha \lambda x_t$，其中 $\lambda = <<lam>>$。
steps:
  u:
    for: t in 1..3
    start: 0
    value: rho * u[t - 1] + g[t]
    solution: $u_<<t>> = <<rho>> \cdot <<u[t - 1]>> + <<g[t]>> = <<u[t]>>$
  m:
    for: t in 1..3
    start: 0
    value: optim.moving_average(m[t - 1], g[t], beta1)
    solution: $m_<<t>> = <<beta1>> \cdot <<m[t - 1]>> + <<1 - beta1>> \cdot <<g[t]>> = <<m[t]>>$
  v:
    for: t in 1..3
    start: 0
    value: optim.moving_average(v[t - 1], g[t]**2, beta2)
    solution: $v_<<t>> = <<beta2>> \cdot <<v[t - 1]>> + <<1 - beta2>> \cdot <<g[t]>>^2 = <<v[t]>>$
  x:
    for: t in 1..3
    start: x0
    value: x[t - 1] - moves[t - 1]
    solution: $x_<<t>> = <<x[t - 1]>> - <<lr>> \cdot <<m_hat[t - 1]>> / \sqrt{<<v_hat[t - 1]>>} = <<x[t]>>$
  moves: lr * m_hat / sqrt(v_hat)
  w:
    for: t in 1..3
    start: x0
    value: optim.decay(w[t - 1] - moves[t - 1], lr, lam)
    solution: $x_<<t>> = (<<w[t - 1]>> - <<moves[t - 1]>>) \cdot (1 - <<lr>> \cdot <<lam>>) = <<w[t]>>$
  decayed_first:
    for: t in 1..3
    start: x0
    value: optim.decay(decayed_first[t - 1], lr, lam) - moves[t - 1]
  coupled:
    for: t in 1..3
    start: record(x=x0, m=0, v=0)
    value: optim.adam(coupled[t - 1].x, g[t] + lam * coupled[t - 1].x, coupled[t - 1].m, coupled[t - 1].v, t, lr, beta1, beta2)
parts:
  momentum:
    kind: number
    points: 3
    updates: x0
    ask: {en: Find $x_3$ for momentum., zh: 求动量法的 $x_3$。}
    answer: x0 - lr * sum(u)
    solution: $x_3 = <<x0>> - <<lr>> \cdot (<<show.sum(u)>>) = <<answer>>$
  m_hat:
    kind: matrix
    places: 3
    ask:
      en: Find Adam's corrected first moments $(\hat{m}_1, \hat{m}_2, \hat{m}_3)$.
      zh: 求 Adam 修正后的一阶矩 $(\hat{m}_1, \hat{m}_2, \hat{m}_3)$。
    answer: array([optim.bias_corrected(m[t], beta1, t) for t in range(1, 4)])
    solution:
      en: Dividing by $1 - \beta_1^t = <<show.list([1 - beta1**t for t in range(1, 4)])>>$ gives $<<answer>>$.
      zh: 分别除以 $1 - \beta_1^t = <<show.list([1 - beta1**t for t in range(1, 4)])>>$，得 $<<answer>>$。
  v_hat:
    kind: matrix
    places: 2
    ask:
      en: Find Adam's corrected second moments $(\hat{v}_1, \hat{v}_2, \hat{v}_3)$.
      zh: 求 Adam 修正后的二阶矩 $(\hat{v}_1, \hat{v}_2, \hat{v}_3)$。
    answer: array([optim.bias_corrected(v[t], beta2, t) for t in range(1, 4)])
    solution:
      en: Dividing by $1 - \beta_2^t = <<show.list([1 - beta2**t for t in range(1, 4)])>>$ gives $<<answer>>$.
      zh: 分别除以 $1 - \beta_2^t = <<show.list([1 - beta2**t for t in range(1, 4)])>>$，得 $<<answer>>$。
  adam:
    kind: number
    places: 3
    updates: x0
    ask: {en: Find $x_3$ for Adam., zh: 求 Adam 的 $x_3$。}
    answer: x[3]
  adamw:
    kind: number
    places: 3
    points: 3
    updates: x0
    ask: {en: Find $x_3$ for AdamW., zh: 求 AdamW 的 $x_3$。}
    answer: w[3]
    also: decayed_first[3]
    solution:
      en: |
        The decay does not enter the moments, so each step first subtracts Adam's $\alpha \hat{m}_t / \sqrt{\hat{v}_t}$.
        Decaying before each step gives $<<decayed_first[3]>>$, which is also accepted.
      zh: |
        衰减不进入矩估计，所以括号中减去的就是 Adam 各步的 $\alpha \hat{m}_t / \sqrt{\hat{v}_t}$。
        每步先衰减再更新得 $<<decayed_first[3]>>$，同样给分。
mistakes:
  momentum-gradient-averaged:
    u: rho * u[t - 1] + (1 - rho) * g[t]
  no-bias-correction:
    m_hat: array(m)
    v_hat: array(v)
  step-count-stuck:
    m_hat: array(m) / (1 - beta1)
    v_hat: array(v) / (1 - beta2)
  root-omitted:
    moves: lr * m_hat / v_hat
  decay-added-to-gradient:
    adamw: coupled[3].x
  decay-without-rate:
    w: (w[t - 1] - moves[t - 1]) * (1 - lam)
