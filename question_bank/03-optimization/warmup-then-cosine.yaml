topic: 3.lr-schedule
difficulty: 3
shows: schedule-formulas
tests: 3.lr-schedule
given:
  base: {one_of: [0.05, 0.1, 0.2]}
  batch: {one_of: [64, 128, 256]}
  k: {one_of: [2, 4, 8]}
  warm: {one_of: [1000, 2000, 5000]}
  span: {one_of: [10000, 20000]}
  early: {between: [warm // 10, warm * 9 // 10], step: warm // 10}
  late: {between: [warm + span // 10, warm + span * 7 // 10], step: 1000}
text:
  en: |
    A peak learning rate of <<base>> works well with batches of <<batch>>. A new run uses batches of <<batch * k>>,
    and sets its peak rate $\alpha$ by the linear scaling rule. Its rate rises linearly from 0 at iteration $t = 0$
    to $\alpha$ at $t = <<warm>>$. After that it is
    $$\alpha_t = \frac{\alpha}{2} \left(1 + \cos \frac{\pi (t - <<warm>>)}{<<span>>}\right)$$
  zh: |
    批量大小为 <<batch>> 时，合适的峰值学习率为 <<base>>。现改用大小为 <<batch * k>> 的批量，
    并按线性缩放规则确定峰值学习率 $\alpha$。学习率从迭代次数 $t = 0$ 时的 0 线性升至 $t = <<warm>>$ 时的 $\alpha$，
    此后为
    $$\alpha_t = \frac{\alpha}{2} \left(1 + \cos \frac{\pi (t - <<warm>>)}{<<span>>}\right)$$
parts:
  peak:
    kind: number
    points: 1
    ask: {en: Find $\alpha$., zh: 求 $\alpha$。}
    answer: base * k
    solution: $<<base>> \cdot <<batch * k>> / <<batch>> = <<answer>>$
  rising:
    kind: number
    ask: {en: Find the rate at $t = <<early>>$., zh: 求 $t = <<early>>$ 时的学习率。}
    answer: schedule.warmup(peak, early, warm)
    solution: $<<peak>> \cdot <<early>> / <<warm>> = <<answer>>$
  falling:
    kind: number
    figures: 3
    ask: {en: Find the rate at $t = <<late>>$., zh: 求 $t = <<late>>$ 时的学习率。}
    answer: schedule.cosine(peak, late - warm, span)
    solution: |
      $\frac{<<peak>>}{2} (1 + \cos(<<(late - warm) / span>> \pi)) = <<answer>>$
      <<plot.schedule(concat([0], range(warm, warm + span + 1, 250)), concat([0], schedule.cosine(peak, range(0, span + 1, 250), span)), 'iteration')>>
mistakes:
  rate-scaled-inversely:
    peak: base / k
  warmup-clock-ignored:
    falling: schedule.cosine(peak, late, span)
  cosine-in-degrees:
    falling: peak * (1 + cos(pi * (late - warm) / span * pi / 180)) / 2
  cosine-half-dropped:
    falling: 2 * falling
