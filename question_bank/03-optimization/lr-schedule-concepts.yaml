topic: 3.lr-schedule
difficulty: 1
about: {en: learning-rate schedules, zh: 学习率的调整策略}
shows: [3.lr-schedule, schedule-formulas]
tests: [3.lr-schedule, schedule-formulas]
facts:
  warmup:
    says:
      en: Warm-up guards against unstable updates at the start.
      zh: 预热有助于稳定训练初期的更新。
    why:
      en: The rate starts near 0, so even large early gradients give small steps.
      zh: 学习率从接近 0 开始，初期即使梯度很大，步长也很小。
  scaling:
    says:
      en: By the linear scaling rule, twice the batch takes twice the rate.
      zh: 按线性缩放规则，批量加倍时学习率也加倍。
    why:
      en: There are half as many steps per epoch, so each is twice as long.
      zh: 每轮的步数减半，因此每步的步长加倍。
  step:
    says:
      en: Step decay changes the rate only at a few chosen epochs.
      zh: 阶梯衰减只在选定的几轮改变学习率。
    why: {en: Between them the rate is constant., zh: 其间学习率保持不变。}
  halfway:
    says:
      en: Halfway through a cosine decay to 0, the rate has been halved.
      zh: 降至 0 的余弦衰减进行到一半时，学习率减半。
    why:
      en: The rate is then $\frac{1}{2} \alpha_0 (1 + \cos(\pi / 2)) = \alpha_0 / 2$.
      zh: 此时学习率为 $\frac{1}{2} \alpha_0 (1 + \cos(\pi / 2)) = \alpha_0 / 2$。
  settle:
    says:
      en: A lower rate late in training helps SGD to settle down.
      zh: 后期降低学习率有助于 SGD 稳定下来。
    why:
      en: Smaller steps lessen the jitter from noisy gradients.
      zh: 步长变小，梯度噪声引起的抖动也随之减小。
myths:
  warm-high:
    says:
      en: Warm-up starts with a very high rate and then lowers it.
      zh: 预热是先用很高的学习率，再把它降低。
    why: {en: It starts low and rises to the peak., zh: 预热是从低学习率逐渐升到峰值。}
    contradicts: warmup
  halve:
    says:
      en: By the linear scaling rule, twice the batch takes half the rate.
      zh: 按线性缩放规则，批量加倍时学习率应减半。
    why: {en: The rate grows in proportion to the batch., zh: 学习率与批量大小成正比。}
    contradicts: scaling
  cosine-fast:
    says:
      en: Cosine decay falls fastest at the very start of training.
      zh: 余弦衰减在训练刚开始时下降得最快。
    why:
      en: It is flat at both ends and steepest in the middle.
      zh: 它两端平缓，中间下降最快。
  adam:
    says:
      en: Adam adapts its steps, so it never gains from a schedule.
      zh: Adam 能自适应步长，衰减学习率一定没有益处。
    why:
      en: Its global rate still sets the step size, and is often scheduled.
      zh: 全局学习率仍决定步长，实践中常对它做衰减。
  inverse-zero:
    says:
      en: Inverse square root decay reaches 0 in the last epoch.
      zh: 平方根倒数衰减在最后一轮降到 0。
    why:
      en: $\alpha_0 / \sqrt{t}$ is positive at each finite $t$.
      zh: 对任何有限的 $t$，$\alpha_0 / \sqrt{t}$ 都为正。
