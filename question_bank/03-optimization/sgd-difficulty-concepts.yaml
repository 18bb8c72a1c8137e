topic: 3.sgd-problems
difficulty: 2
about: {en: the difficulties of plain SGD, zh: 普通 SGD 面临的困难}
facts:
  ravine:
    says:
      en: In a narrow valley SGD can zigzag and advance slowly.
      zh: 在狭长的谷地中，SGD 可能来回振荡、前进缓慢。
    why:
      en: One rate is too large for the steep direction and too small for the flat one.
      zh: 同一个学习率对陡峭方向太大，对平坦方向又太小。
  saddle-zero:
    says:
      en: At a saddle point, every entry of the gradient is 0.
      zh: 鞍点处梯度的所有分量都为 0。
    why:
      en: It is a critical point, so progress near it is slow.
      zh: 鞍点是临界点，因此在它附近前进得很慢。
  common:
    says:
      en: In high dimensions, saddles usually outnumber the local minima.
      zh: 高维空间中，鞍点通常比局部极小点多。
    why:
      en: A minimum needs upward curvature in each of very many directions.
      zh: 极小点要求在众多方向上都向上弯曲。
  noisy:
    says:
      en: A minibatch gives only an estimate of the full gradient.
      zh: 在小批量上算出的梯度只是完整梯度的估计。
    why:
      en: It is a mean over a random subset of the samples.
      zh: 它是在随机抽取的部分样本上求得的平均。
  steepest-limits:
    says:
      en: The most sharply curved direction limits the learning rate.
      zh: 曲率最大的方向限制了学习率的上限。
    why:
      en: That direction is the first to diverge as the rate grows.
      zh: 学习率增大时，该方向最先发散。
myths:
  zero-minimum:
    says:
      en: A point with zero gradient must be a local minimum.
      zh: 梯度为 0 的点一定是局部极小点。
    why: {en: It may be a saddle or a maximum., zh: 它也可能是鞍点或极大点。}
    contradicts: saddle-zero
  points-at-minimum:
    says:
      en: The negative gradient points straight at the nearest minimum.
      zh: 负梯度方向正对着最近的极小点。
    why:
      en: It is the steepest way down locally, which in a valley is mostly sideways.
      zh: 它只是局部下降最快的方向，在谷地中多半指向侧面。
    contradicts: ravine
  monotone:
    says:
      en: Every minibatch step lowers the loss on the whole training set.
      zh: 每步小批量更新都一定降低整个训练集的损失。
    why:
      en: The estimate is noisy, and a step can also overshoot.
      zh: 梯度估计含有噪声，步长也可能过大。
    contradicts: noisy
  raise-rate:
    says:
      en: Raising the learning rate cures zigzagging in a valley.
      zh: 提高学习率可以消除谷地中的振荡。
    why:
      en: It makes the steep direction overshoot more.
      zh: 这会使陡峭方向上的振荡更加剧烈。
    contradicts: steepest-limits
  saddle-signs:
    says:
      en: At a saddle point, the Hessian is negative definite.
      zh: 在鞍点处，Hessian 矩阵是负定的。
    why:
      en: That marks a maximum. A saddle has directions going up and going down.
      zh: 负定对应极大点；鞍点处既有上升方向，也有下降方向。
