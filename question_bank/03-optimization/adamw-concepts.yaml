topic: 3.adamw
difficulty: 2
about: {en: AdamW and weight decay, zh: AdamW 与权重衰减}
facts:
  outside:
    says:
      en: AdamW's decay term never enters the moment estimates.
      zh: AdamW 的权重衰减项完全不会进入矩估计。
    why: {en: It is applied straight to the weights., zh: 它直接作用在权重上。}
  uniform:
    says:
      en: AdamW's decay shrinks all decayed weights by the same factor.
      zh: AdamW 中所有受衰减的权重，衰减比例相同。
    why:
      en: The factor is $1 - \alpha \lambda$, whatever their gradients.
      zh: 无论梯度如何，衰减都是把权重乘以 $1 - \alpha \lambda$。
  rescaled:
    says:
      en: Adam rescales an L2 penalty's gradient for each weight.
      zh: Adam 会逐个权重地缩放 L2 正则项的梯度。
    why:
      en: It is divided by $\sqrt{\hat{v}}$ along with the data gradient.
      zh: 它与数据梯度一起被除以 $\sqrt{\hat{v}}$。
  sgd:
    says:
      en: For plain SGD, an L2 penalty works just like weight decay.
      zh: 普通 SGD 中 L2 正则等效于权重衰减。
    why:
      en: Its gradient is proportional to the weight, and is not rescaled.
      zh: 其梯度与权重成正比，且不会被自适应缩放。
  zero:
    says:
      en: With the decay set to 0, AdamW is the same as Adam.
      zh: 衰减系数为 0 时，AdamW 与 Adam 相同。
    why:
      en: The decay is the one difference between them.
      zh: 两者的区别仅在于权重衰减。
myths:
  same:
    says:
      en: AdamW is exactly Adam with an L2 penalty added to the loss.
      zh: AdamW 完全等同于 Adam 加 L2 正则。
    why:
      en: The penalty's gradient would be rescaled, while AdamW's decay is not.
      zh: 正则项的梯度会被自适应缩放，AdamW 的衰减则不会。
    contradicts: [rescaled, outside]
  divided:
    says:
      en: AdamW divides its decay by the root of the second moment.
      zh: AdamW 的衰减量要除以二阶矩的平方根。
    why: {en: Its decay bypasses the adaptive scaling., zh: 它的衰减绕过了自适应缩放。}
    contradicts: [uniform, outside]
  rate:
    says:
      en: Weight decay means lowering the learning rate over time.
      zh: 权重衰减是指随着训练的进行逐步降低学习率。
    why:
      en: It shrinks the weights. Lowering the rate is a schedule's job.
      zh: 它缩小的是权重；降低学习率是学习率衰减。
  needs-gradient:
    says:
      en: AdamW decays only the weights whose gradient is nonzero.
      zh: AdamW 只对梯度不为 0 的权重做衰减。
    why:
      en: The decay $\alpha \lambda x$ does not depend on the gradient.
      zh: 衰减量 $\alpha \lambda x$ 与梯度无关。
    contradicts: uniform
  drops-correction:
    says:
      en: AdamW leaves out Adam's bias correction.
      zh: AdamW 去掉了 Adam 的偏置修正。
    why:
      en: The moments and their correction are as in Adam.
      zh: 矩估计及其修正都与 Adam 相同。
    contradicts: zero
