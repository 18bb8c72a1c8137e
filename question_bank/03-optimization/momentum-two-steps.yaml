topic: 3.momentum
difficulty: 2
given:
  k: {one_of: [2, 3, 4]}
  x0: {between: [-4, 5], except: [0]}
  lr: {one_of: [0.05, 0.1]}
  rho: {one_of: [0.6, 0.8, 0.9]}
text:
  en: |
    SGD with momentum updates $v_t = \rho v_{t-1} + f'(x_{t-1})$ and then $x_t = x_{t-1} - \alpha v_t$. Take
    $f(x) = <<k>> x^2$, $x_0 = <<x0>>$, $v_0 = 0$, $\rho = <<rho>>$ and $\alpha = <<lr>>$.
  zh: |
    带动量的 SGD 先按 $v_t = \rho v_{t-1} + f'(x_{t-1})$ 更新速度，再按 $x_t = x_{t-1} - \alpha v_t$ 更新参数。
    设 $f(x) = <<k>> x^2$，$x_0 = <<x0>>$，$v_0 = 0$，$\rho = <<rho>>$，$\alpha = <<lr>>$。
steps:
  g:
    for: t in 1..2
    value: 2 * k * x[t - 1]
    solution: $f'(x_<<t - 1>>) = <<2 * k>> \cdot <<x[t - 1]>> = <<g[t]>>$
  v:
    for: t in 1..2
    start: 0
    value: rho * v[t - 1] + g[t]
    solution: $v_<<t>> = <<rho>> \cdot <<v[t - 1]>> + <<g[t]>> = <<v[t]>>$
  x:
    for: t in 1..2
    start: x0
    value: optim.sgd(x[t - 1], v[t], lr)
    solution: $x_<<t>> = <<x[t - 1]>> - <<lr>> \cdot <<v[t]>> = <<x[t]>>$
parts:
  first:
    kind: number
    updates: x0
    ask: {en: Find $x_1$., zh: 求 $x_1$。}
    answer: x[1]
  velocity:
    kind: number
    ask: {en: Find $v_2$., zh: 求 $v_2$。}
    answer: v[2]
  second:
    kind: number
    updates: first
    ask: {en: Find $x_2$., zh: 求 $x_2$。}
    answer: x[2]
mistakes:
  momentum-gradient-averaged:
    v: rho * v[t - 1] + (1 - rho) * g[t]
  old-velocity-used:
    x[2]: x[1] - lr * v[1]
  stale-gradient:
    g[2]: g[1]
  velocity-not-carried:
    v: g[t]
