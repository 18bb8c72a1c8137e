topic: 3.adagrad
difficulty: 2
shows: 3.adagrad
given:
  x0: {between: [1, 3], step: 0.5, shape: [2]}
  g: {for: t in 1..2, between: [-6, 6], except: [0], shape: [2]}
  lr: {one_of: [0.2, 0.4, 0.5]}
text:
  en: |
    AdaGrad adds $g_t^2$ to $G$ and then updates $x_t = x_{t-1} - \alpha g_t / \sqrt{G}$, entry by entry (ignore
    $\epsilon$). Start from $x_0 = <<x0>>$ and $G = 0$, with $\alpha = <<lr>>$. The gradients are $g_1 = <<g[1]>>$
    and $g_2 = <<g[2]>>$.
  zh: |
    AdaGrad 先把 $g_t^2$ 累加到 $G$ 上，再按 $x_t = x_{t-1} - \alpha g_t / \sqrt{G}$ 更新，
    均为逐元素运算（忽略 $\epsilon$）。初始时 $x_0 = <<x0>>$，$G = 0$，$\alpha = <<lr>>$，
    两步的梯度为 $g_1 = <<g[1]>>$，$g_2 = <<g[2]>>$。
steps:
  G:
    for: t in 1..2
    start: zeros(2)
    value: G[t - 1] + g[t]**2
    solution: $G_<<t>> = <<G[t - 1]>> + <<g[t]**2>> = <<G[t]>>$
  x:
    for: t in 1..2
    start: x0
    value: optim.adaptive_step(x[t - 1], g[t], G[t], lr, 0)
    solution: $x_<<t>> = <<x[t - 1]>> - <<lr>> \cdot <<g[t]>> / \sqrt{<<G[t]>>} = <<x[t]>>$
parts:
  first:
    kind: matrix
    updates: x0
    ask: {en: Find $x_1$., zh: 求 $x_1$。}
    answer: x[1]
  total:
    kind: matrix
    points: 1
    ask: {en: Find $G$ after the second step., zh: 求第二步之后的 $G$。}
    answer: G[2]
  second:
    kind: matrix
    places: 2
    updates: first
    ask: {en: Find $x_2$., zh: 求 $x_2$。}
    answer: x[2]
mistakes:
  root-omitted:
    x: x[t - 1] - lr * g[t] / G[t]
  squares-not-accumulated:
    G: g[t]**2
  stepped-uphill:
    lr: -lr
