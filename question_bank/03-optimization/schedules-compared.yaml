topic: 3.lr-schedule
difficulty: 1
shows: schedule-formulas
given:
  lr: {one_of: [0.1, 0.2, 0.4, 0.5]}
  T: {one_of: [50, 100, 200]}
  t: {between: [T // 10, T * 8 // 10], step: 5, except: [T // 2]}
text:
  en: |
    Training lasts $T = <<T>>$ epochs, with the initial learning rate $\alpha_0 = <<lr>>$. The epoch $t$ counts
    from 0. Find the rate at $t = <<t>>$ under each schedule.
  zh: 训练共 $T = <<T>>$ 轮，初始学习率 $\alpha_0 = <<lr>>$，轮次 $t$ 从 0 开始计。求下列各种衰减方式在 $t = <<t>>$ 时的学习率。
parts:
  linear:
    kind: number
    points: 1
    ask:
      en: Linear decay, from $\alpha_0$ at $t = 0$ to 0 at $t = T$.
      zh: 线性衰减：从 $t = 0$ 时的 $\alpha_0$ 降到 $t = T$ 时的 0。
    answer: schedule.linear(lr, t, T)
    solution: $<<lr>> \cdot (1 - <<t>> / <<T>>) = <<answer>>$
  cosine:
    kind: number
    figures: 3
    ask:
      en: Cosine decay, $\alpha_t = \frac{1}{2} \alpha_0 (1 + \cos(\pi t / T))$.
      zh: 余弦衰减：$\alpha_t = \frac{1}{2} \alpha_0 (1 + \cos(\pi t / T))$。
    answer: schedule.cosine(lr, t, T)
    solution: $\frac{1}{2} \cdot <<lr>> \cdot (1 + \cos(<<t / T>> \pi)) = <<answer>>$
  inverse:
    kind: number
    figures: 3
    points: 1
    ask:
      en: Inverse square root decay, $\alpha_t = \alpha_0 / \sqrt{t}$.
      zh: 平方根倒数衰减：$\alpha_t = \alpha_0 / \sqrt{t}$。
    answer: schedule.inverse_sqrt(lr, t)
    solution: $<<lr>> / \sqrt{<<t>>} = <<answer>>$
mistakes:
  cosine-in-degrees:
    cosine: lr * (1 + cos(pi * t / T * pi / 180)) / 2
  cosine-half-dropped:
    cosine: 2 * cosine
  inverse-schedule-unrooted:
    inverse: lr / t
