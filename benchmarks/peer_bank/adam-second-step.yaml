topic: 1.mixed
given:
  w1: {between: [1, 3], step: 0.1}
  g: {between: [0.5, 4.5], step: 0.5}
  m1: {between: [0.1, 0.5], step: 0.1}
  v1: {between: [0.01, 0.05], step: 0.01}
steps:
  m_hat: (0.9 * m1 + 0.1 * g) / 0.19
  v_hat: (0.999 * v1 + 0.001 * g**2) / 0.001999
parts:
  w2:
    kind: number
    places: 3
    ask:
      en: Adam runs with $\eta = 0.1$, $\beta_1 = 0.9$, $\beta_2 = 0.999$, $\epsilon = 0$. Step 1 leaves $w_1 = <<w1>>$, $m_1 = <<m1>>$, $v_1 = <<v1>>$, and then the gradient is $g_2 = <<g>>$. Find $w_2$.
      zh: Adam 取 $\eta = 0.1$，$\beta_1 = 0.9$，$\beta_2 = 0.999$，$\epsilon = 0$。第 1 步后 $w_1 = <<w1>>$，$m_1 = <<m1>>$，$v_1 = <<v1>>$，下一步的梯度为 $g_2 = <<g>>$。求 $w_2$。
    answer: w1 - 0.1 * m_hat / sqrt(v_hat)
    solution:
      en: After bias correction, $$w_2 = <<w1>> - 0.1 \cdot \frac{<<m_hat>>}{\sqrt{<<v_hat>>}} = <<answer>>.$$
      zh: 经偏置修正，$$w_2 = <<w1>> - 0.1 \cdot \frac{<<m_hat>>}{\sqrt{<<v_hat>>}} = <<answer>>.$$
