topic: 3.momentum
difficulty: 2
given:
  x0: {between: [1, 5]}
  v0: {between: [-4, 4], except: [0]}
  g: {between: [-5, 5], except: [0], shape: [2]}
  rho: {one_of: [0.6, 0.8, 0.9]}
  lr: {one_of: [0.1, 0.2]}
  faulty: {between: [1, 4]}
  slip: {between: [0, 1]}
  v1: rho * v0 + g[0] if faulty != 1 else rho * v0 + (1 - rho) * g[0] if slip == 1 else v0 + rho * g[0]
  x1: x0 - lr * v1 if faulty != 2 else x0 - lr * v0 if slip == 1 else x0 + lr * v1
  v2: rho * v1 + g[1] if faulty != 3 else rho * v1 + (1 - rho) * g[1] if slip == 1 else rho * g[0] + g[1]
  x2: x1 - lr * v2 if faulty != 4 else x1 - lr * v1 if slip == 1 else x1 - lr * g[1]
text:
  en: |
    SGD with momentum updates $v_t = \rho v_{t-1} + g_t$ and then $x_t = x_{t-1} - \alpha v_t$. With $x_0 = <<x0>>$,
    $v_0 = <<v0>>$, $\rho = <<rho>>$, $\alpha = <<lr>>$, $g_1 = <<g[0]>>$ and $g_2 = <<g[1]>>$, a student writes
    these lines and makes one mistake.

    1. $v_1 = <<v1>>$
    2. $x_1 = <<x1>>$
    3. $v_2 = <<v2>>$
    4. $x_2 = <<x2>>$
  zh: |
    带动量的 SGD 先按 $v_t = \rho v_{t-1} + g_t$ 更新速度，再按 $x_t = x_{t-1} - \alpha v_t$ 更新参数。
    已知 $x_0 = <<x0>>$，$v_0 = <<v0>>$，$\rho = <<rho>>$，$\alpha = <<lr>>$，$g_1 = <<g[0]>>$，$g_2 = <<g[1]>>$。
    某同学的计算如下，其中有一处错误。

    1. $v_1 = <<v1>>$
    2. $x_1 = <<x1>>$
    3. $v_2 = <<v2>>$
    4. $x_2 = <<x2>>$
steps:
  one: optim.momentum(x0, g[0], v0, lr, rho)
  two: optim.momentum(one.x, g[1], one.v, lr, rho)
parts:
  wrong:
    kind: choice
    ordered: true
    ask:
      en: Which is the first wrong line?
      zh: 最先出错的是哪一行？
    options:
      line1: {en: Line 1, zh: 第 1 行}
      line2: {en: Line 2, zh: 第 2 行}
      line3: {en: Line 3, zh: 第 3 行}
      line4: {en: Line 4, zh: 第 4 行}
    answer: '[line1, line2, line3, line4][faulty - 1]'
    solution:
      en: |
        The right values are $v_1 = <<one.v>>$, $x_1 = <<one.x>>$, $v_2 = <<two.v>>$ and $x_2 = <<two.x>>$, so line
        <<faulty>> is the first to differ.
      zh: |
        正确的值为 $v_1 = <<one.v>>$，$x_1 = <<one.x>>$，$v_2 = <<two.v>>$，$x_2 = <<two.x>>$，
        最先与之不符的是第 <<faulty>> 行。
  result:
    kind: number
    ask: {en: Find the right value of $x_2$., zh: 求 $x_2$ 的正确值。}
    answer: two.x
    solution: $x_2 = <<one.x>> - <<lr>> \cdot (<<rho>> \cdot <<one.v>> + <<g[1]>>) = <<answer>>$
mistakes:
  wrong-line-not-mended:
    result: x2
