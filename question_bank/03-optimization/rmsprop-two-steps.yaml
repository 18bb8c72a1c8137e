topic: 3.rmsprop
difficulty: 2
given:
  x0: {between: [1, 4], step: 0.5}
  g: {for: t in 1..2, between: [-8, 8], except: [-1, 0, 1]}
  lr: {one_of: [0.1, 0.2]}
  rho: {one_of: [0.75, 0.8, 0.9]}
text:
  en: |
    RMSProp updates $G_t = \rho G_{t-1} + (1 - \rho) g_t^2$ and then $x_t = x_{t-1} - \alpha g_t / \sqrt{G_t}$
    (ignore $\epsilon$). Take $x_0 = <<x0>>$, $G_0 = 0$, $\rho = <<rho>>$, $\alpha = <<lr>>$, $g_1 = <<g[1]>>$ and
    $g_2 = <<g[2]>>$.
  zh: |
    RMSProp 先计算 $G_t = \rho G_{t-1} + (1 - \rho) g_t^2$，
    再按 $x_t = x_{t-1} - \alpha g_t / \sqrt{G_t}$ 更新参数（忽略 $\epsilon$）。设 $x_0 = <<x0>>$，$G_0 = 0$，
    $\rho = <<rho>>$，$\alpha = <<lr>>$，$g_1 = <<g[1]>>$，$g_2 = <<g[2]>>$。
shows: 3.rmsprop
steps:
  G:
    for: t in 1..2
    start: 0
    value: optim.moving_average(G[t - 1], g[t]**2, rho)
    solution: $G_<<t>> = <<rho>> \cdot <<G[t - 1]>> + <<1 - rho>> \cdot <<g[t]>>^2 = <<G[t]>>$
  x:
    for: t in 1..2
    start: x0
    value: optim.adaptive_step(x[t - 1], g[t], G[t], lr, 0)
    solution: $x_<<t>> = <<x[t - 1]>> - <<lr>> \cdot <<g[t]>> / \sqrt{<<G[t]>>} = <<x[t]>>$
parts:
  first:
    kind: number
    places: 3
    updates: x0
    ask: {en: Find $x_1$., zh: 求 $x_1$。}
    answer: x[1]
  average:
    kind: number
    ask: {en: Find $G_2$., zh: 求 $G_2$。}
    answer: G[2]
  second:
    kind: number
    places: 3
    updates: first
    ask: {en: Find $x_2$., zh: 求 $x_2$。}
    answer: x[2]
mistakes:
  rmsprop-weight-dropped:
    G: rho * G[t - 1] + g[t]**2
  root-omitted:
    x: x[t - 1] - lr * g[t] / G[t]
  squares-not-accumulated:
    G: (1 - rho) * g[t]**2
  stepped-uphill:
    lr: -lr
