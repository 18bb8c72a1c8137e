topic: 3.momentum
difficulty: 2
symbols: {p: probability, g: real}
text:
  en: |
    Momentum updates the velocity by $v_t = p v_{t-1} + g$, with $v_0 = 0$ and $0 < p < 1$. On a steady slope, the
    gradient $g$ is the same at each step.
  zh: |
    动量法按 $v_t = p v_{t-1} + g$ 更新速度，其中 $v_0 = 0$，$0 < p < 1$。在坡度不变的斜面上，
    每一步的梯度 $g$ 都相同。
steps:
  v:
    for: t in 1..3
    start: 0
    value: expand(p * v[t - 1] + g)
    solution: $v_<<t>> = <<v[t]>>$
parts:
  third:
    kind: expression
    ask: {en: Find $v_3$., zh: 求 $v_3$。}
    answer: v[3]
  limit:
    kind: expression
    ask:
      en: Find the limit of $v_t$ as $t \to \infty$.
      zh: 求 $t \to \infty$ 时 $v_t$ 的极限。
    answer: g / (1 - p)
    solution:
      en: The limit satisfies $v = pv + g$, so $v = <<answer>>$.
      zh: 极限满足 $v = pv + g$，故 $v = <<answer>>$。
mistakes:
  momentum-gradient-averaged:
    v: expand(p * v[t - 1] + (1 - p) * g)
    limit: g
