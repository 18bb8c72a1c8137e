topic: 3.adamw
difficulty: 2
shows: [adam-update, 3.adamw]
tests: adam-moments
given:
  x: {between: [-6, 6], except: [-1, 0, 1]}
  g: {between: [-1.6, 1.6], step: 0.2, except: [-1, 0, 1]}
  lr: {one_of: [0.1, 0.2]}
  lam: {one_of: [0.2, 0.4, 0.5]}
require:
  - g * (g + lam * x) < 0  # Adam's first step keeps only the sign, so the decay must turn it
  - abs(g + lam * x) != 1
text:
  en: |
    A weight $x = <<x>>$ gets the gradient $g = <<g>>$ from the data loss at the first step ($t = 1$). Adam's step is
    $x \leftarrow x - \alpha \hat{m} / \sqrt{\hat{v}}$, with bias-corrected moments that start at 0. Take
    the learning rate $\alpha = <<lr>>$ and the weight decay $\lambda = <<lam>>$, and ignore $\epsilon$.
  zh: |
    第一步（$t = 1$）时，权重 $x = <<x>>$，数据损失的梯度 $g = <<g>>$。
    Adam 按 $x \leftarrow x - \alpha \hat{m} / \sqrt{\hat{v}}$ 更新，矩估计从 0 开始并做偏置修正。
    设学习率 $\alpha = <<lr>>$，权重衰减系数 $\lambda = <<lam>>$，忽略 $\epsilon$。
parts:
  plain:
    kind: number
    updates: x
    ask:
      en: Find $x$ after one Adam step with no weight decay.
      zh: 不做权重衰减，求一步 Adam 更新后的 $x$。
    answer: x - lr * sign(g)
    solution:
      en: At $t = 1$, $\hat{m} = g$ and $\hat{v} = g^2$, so $x = <<x>> - <<lr>> \cdot <<g>> / <<abs(g)>> = <<answer>>$.
      zh: $t = 1$ 时 $\hat{m} = g$，$\hat{v} = g^2$，故 $x = <<x>> - <<lr>> \cdot <<g>> / <<abs(g)>> = <<answer>>$。
  decoupled:
    kind: number
    updates: x
    ask:
      en: AdamW follows that step with $x \leftarrow x - \alpha \lambda x$. Find $x$ after one AdamW step.
      zh: AdamW 在上述更新之后再执行 $x \leftarrow x - \alpha \lambda x$。求一步 AdamW 更新后的 $x$。
    answer: optim.decay(plain, lr, lam)
    also: plain - lr * lam * x
    solution:
      en: |
        $<<plain>> - <<lr>> \cdot <<lam>> \cdot <<plain>> = <<optim.decay(plain, lr, lam)>>$. Decaying before the
        step gives $<<plain - lr * lam * x>>$, which is also accepted.
      zh: |
        $<<plain>> - <<lr>> \cdot <<lam>> \cdot <<plain>> = <<optim.decay(plain, lr, lam)>>$。
        先衰减再更新得 $<<plain - lr * lam * x>>$，同样给分。
  moment:
    kind: number
    points: 1
    ask:
      en: Start again, and give plain Adam the gradient $g + \lambda x$ instead. Find $\hat{m}$ at the first step.
      zh: 从原来的 $x$ 出发，改为把 $g + \lambda x$ 作为梯度交给普通的 Adam，求第一步的 $\hat{m}$。
    answer: g + lam * x
    solution:
      en: At $t = 1$ it is the gradient itself, $<<g>> + <<lam>> \cdot <<x>> = <<answer>>$.
      zh: $t = 1$ 时它就是梯度本身：$<<g>> + <<lam>> \cdot <<x>> = <<answer>>$。
  coupled:
    kind: number
    points: 1
    updates: x
    ask: {en: Find $x$ after that step., zh: 求这一步更新后的 $x$。}
    answer: x - lr * sign(moment)
    solution:
      en: Adam divides out the gradient's size, so $x = <<x>> - <<lr>> \cdot <<moment>> / <<abs(moment)>> = <<answer>>$.
      zh: 梯度的大小被 Adam 约去，故 $x = <<x>> - <<lr>> \cdot <<moment>> / <<abs(moment)>> = <<answer>>$。
mistakes:
  decay-added-to-gradient:
    decoupled: x - lr * sign(g + lam * x)
  decay-without-rate:
    decoupled: plain - lam * plain
  stepped-uphill:
    plain: x + lr * sign(g)
    coupled: x + lr * sign(moment)
