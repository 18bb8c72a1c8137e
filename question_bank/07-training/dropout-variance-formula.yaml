topic: 7.dropout
difficulty: 3
tests: dropout-scaling
symbols: {p: probability, a: real}
text:
  en: |
    In training, inverted dropout with keep probability $p$ acts on a fixed activation $a$, and gives the random
    output $y$.
  zh: 训练时，保留概率为 $p$ 的反向暂退法（inverted dropout）作用于一个固定的激活值 $a$，得到随机输出 $y$。
steps:
  chance: p
parts:
  kept:
    kind: expression
    points: 1
    ask:
      en: What is $y$ when the unit is kept?
      zh: 该单元被保留时，$y$ 等于多少？
    answer: a / p
    solution:
      en: Survivors are divided by the keep probability, so $y = <<answer>>$.
      zh: 保留的单元要除以保留概率，故 $y = <<answer>>$。
  spread:
    kind: expression
    points: 3
    ask: {en: Find the variance of $y$., zh: 求 $y$ 的方差。}
    answer: kept**2 * chance * (1 - chance)
    solution:
      en: |
        $\mathrm{E}[y] = p \cdot a / p = a$ and $\mathrm{E}[y^2] = p (a / p)^2 = a^2 / p$, so the variance is
        $a^2 / p - a^2 = <<answer>>$.
      zh: |
        $\mathrm{E}[y] = p \cdot a / p = a$，$\mathrm{E}[y^2] = p (a / p)^2 = a^2 / p$，
        故方差为 $a^2 / p - a^2 = <<answer>>$。
mistakes:
  keep-drop-swapped:
    kept: a / (1 - p)
    chance: 1 - p
  dropout-unscaled:
    kept: a
  dropout-mean-not-subtracted:
    spread: chance * kept**2
