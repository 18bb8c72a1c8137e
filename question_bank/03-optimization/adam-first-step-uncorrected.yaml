topic: 3.adam
difficulty: 2
shows: [adam-moments, 3.adam]
tests: adam-update
given:
  g: {between: [-8, 8], except: [-1, 0, 1]}
  lr: {one_of: [0.01, 0.02, 0.05, 0.1]}
  beta1: {one_of: [0.8, 0.9]}
  beta2: {one_of: [0.98, 0.995, 0.999]}
text:
  en: |
    Adam keeps $m_t = \beta_1 m_{t-1} + (1 - \beta_1) g_t$ and $v_t = \beta_2 v_{t-1} + (1 - \beta_2) g_t^2$, from
    $m_0 = v_0 = 0$. Take $\beta_1 = <<beta1>>$, $\beta_2 = <<beta2>>$, the learning rate $\alpha = <<lr>>$ and
    $g_1 = <<g>>$, and ignore $\epsilon$.
  zh: |
    Adam 从 $m_0 = v_0 = 0$ 出发，
    计算 $m_t = \beta_1 m_{t-1} + (1 - \beta_1) g_t$ 和 $v_t = \beta_2 v_{t-1} + (1 - \beta_2) g_t^2$。
    设 $\beta_1 = <<beta1>>$，$\beta_2 = <<beta2>>$，学习率 $\alpha = <<lr>>$，$g_1 = <<g>>$，忽略 $\epsilon$。
parts:
  moments:
    kind: matrix
    ask:
      en: Find $(m_1, v_1)$.
      zh: 求 $(m_1, v_1)$。
    answer: '[(1 - beta1) * g, (1 - beta2) * g**2]'
    solution: $(<<1 - beta1>> \cdot <<g>>,\ <<1 - beta2>> \cdot <<g>>^2) = <<answer>>$
  raw:
    kind: number
    figures: 3
    ask:
      en: Without bias correction, how long would the parameter's first step be?
      zh: 若不做偏置修正，第一步中参数移动的距离是多少？
    answer: lr * abs(moments[0]) / sqrt(moments[1])
    solution: $\alpha |m_1| / \sqrt{v_1} = <<lr>> \cdot <<abs(moments[0])>> / \sqrt{<<moments[1]>>} = <<answer>>$
  corrected:
    kind: number
    ask:
      en: With bias correction, how long is that step?
      zh: 做偏置修正后，移动的距离是多少？
    answer: lr
    solution:
      en: |
        The corrected moments are $g_1$ and $g_1^2$, so the distance is
        $<<lr>> \cdot <<abs(g)>> / \sqrt{<<g**2>>} = <<answer>>$.
      zh: 修正后的矩为 $g_1$ 和 $g_1^2$，故距离为 $<<lr>> \cdot <<abs(g)>> / \sqrt{<<g**2>>} = <<answer>>$。
mistakes:
  betas-swapped:
    beta1: right(beta2)
    beta2: right(beta1)
  root-omitted:
    raw: lr * abs(moments[0]) / moments[1]
    corrected: lr / abs(g)
