no-bias-correction:
  did: {en: skipped the bias correction, zh: 没有做偏置修正}
  why:
    en: Moments that start at 0 are too close to 0 at first, so each is divided by $1 - \beta^t$.
    zh: 矩估计从 0 开始，初期偏向 0，须分别除以 $1 - \beta^t$。
step-count-stuck:
  did: {en: corrected every step as if it were the first, zh: 偏置修正时 t 始终取 1}
  why:
    en: The correction $1 - \beta^t$ changes with the step number $t$.
    zh: 修正因子 $1 - \beta^t$ 随步数 $t$ 变化。
betas-swapped:
  did: {en: swapped the two decay rates, zh: 混淆了两个衰减率}
  why:
    en: $\beta_1$ averages the gradient and $\beta_2$ averages its square.
    zh: $\beta_1$ 用于梯度的平均，$\beta_2$ 用于梯度平方的平均。
l2-penalty-rooted:
  did: {en: took the square root of the L2 penalty, zh: 对 L2 正则项开了平方}
  why: {en: The penalty is the sum of squares itself., zh: 该正则项就是平方和本身。}
l2-penalty-halved:
  did: {en: halved the L2 penalty or its gradient, zh: L2 正则项或其梯度少了一半}
  why:
    en: The penalty $\sum w^2$ has no ½, and its gradient is $2w$.
    zh: 正则项 $\sum w^2$ 不含 ½，其梯度为 $2w$。
penalty-strength-omitted:
  did: {en: left out the regularization strength, zh: 漏乘了正则化强度}
  why:
    en: The penalty enters the loss multiplied by its strength.
    zh: 正则项要乘以正则化强度再计入损失。
l1-gradient-sign-lost:
  did: {en: ignored the weight's sign in the L1 gradient, zh: L1 的梯度忽略了权重的符号}
  why:
    en: The derivative of $|w|$ is $-1$ for a negative weight.
    zh: 权重为负时，$|w|$ 的导数是 $-1$。
stale-gradient:
  did: {en: reused the first gradient, zh: 沿用了第一步的梯度}
  why:
    en: The gradient is evaluated again at each new point.
    zh: 每到一个新的点都要重新计算梯度。
square-derivative-halved:
  did: {en: lost the factor 2 in differentiating a square, zh: 对平方求导时漏了因子 2}
  why: {en: The derivative of $u^2$ is $2u$., zh: $u^2$ 的导数是 $2u$。}
last-minibatch-dropped:
  did:
    en: left out the last, smaller minibatch
    zh: 漏算了最后一个较小的批量
  why:
    en: The remaining samples make one more update, so round up.
    zh: 剩余样本还要再更新一次，应向上取整。
central-difference-over-h:
  did: {en: divided the central difference by one step, zh: 中心差分只除以了一个步长}
  why:
    en: The points $x - h$ and $x + h$ are $2h$ apart.
    zh: $x - h$ 与 $x + h$ 相距 $2h$。
hessian-diagonal-as-eigenvalues:
  did: {en: took the diagonal entries as the eigenvalues, zh: 把对角元素当成了特征值}
  why:
    en: The entries off the diagonal change the eigenvalues too.
    zh: 非对角元素同样影响特征值。
momentum-gradient-averaged:
  did:
    en: weighted the gradient as in a moving average
    zh: 像滑动平均那样给梯度乘了系数
  why:
    en: In this update the new gradient joins the velocity at full weight.
    zh: 本题的更新式把新梯度原样加到速度上，不乘系数。
old-velocity-used:
  did: {en: stepped with the old velocity, zh: 用旧的速度更新了参数}
  why:
    en: The velocity is updated first, and the step uses its new value.
    zh: 先更新速度，再用新的速度更新参数。
velocity-not-carried:
  did: {en: did not carry the velocity over, zh: 没有累积之前的速度}
  why:
    en: Each velocity includes $\rho$ times the one before.
    zh: 每一步的速度都包含上一步速度的 $\rho$ 倍。
squares-not-accumulated:
  did:
    en: did not carry over the earlier squared gradients
    zh: 没有累积之前的梯度平方
  why:
    en: Each new $G$ builds on the one before, and does not start again from 0.
    zh: 每一步的 $G$ 都在上一步的基础上更新，而不是从 0 重新算起。
rmsprop-weight-dropped:
  did: {en: added the squared gradient without its weight, zh: 梯度平方漏乘了权重}
  why:
    en: RMSProp averages, so $g^2$ is multiplied by $1 - \rho$.
    zh: RMSProp 做的是滑动平均，$g^2$ 要乘以 $1 - \rho$。
decay-added-to-gradient:
  did: {en: added the weight decay to the gradient, zh: 把权重衰减加进了梯度}
  why:
    en: AdamW decays the weight separately, so the decay does not enter the moments.
    zh: AdamW 单独对权重做衰减，衰减项不进入矩估计。
decay-without-rate:
  did: {en: left the learning rate out of the decay, zh: 权重衰减漏乘了学习率}
  why:
    en: The decay subtracts $\alpha \lambda x$.
    zh: 衰减时减去的是 $\alpha \lambda x$。
cosine-in-degrees:
  did: {en: took the cosine in degrees, zh: 按角度制计算了余弦}
  why:
    en: The angle in the cosine schedule is in radians.
    zh: 余弦衰减中的角是弧度制的。
cosine-half-dropped:
  did: {en: dropped the ½ of the cosine schedule, zh: 漏了余弦衰减中的 ½}
  why:
    en: $1 + \cos$ starts at 2, and the ½ brings it to 1.
    zh: $1 + \cos$ 的初值为 2，乘以 ½ 后才是 1。
inverse-schedule-unrooted:
  did: {en: divided by the time instead of its root, zh: 除以了时间本身而不是它的平方根}
  why:
    en: This schedule is $\alpha_0 / \sqrt{t}$.
    zh: 该衰减方式是 $\alpha_0 / \sqrt{t}$。
warmup-clock-ignored:
  did: {en: counted the warm-up as time spent decaying, zh: 把预热阶段也算作了衰减时间}
  why:
    en: Here the decay's clock starts when the warm-up ends.
    zh: 本题的衰减从预热结束时开始计时。
rate-scaled-inversely:
  did: {en: scaled the rate the wrong way, zh: 学习率缩放的方向反了}
  why:
    en: The linear scaling rule multiplies the rate by the same factor as the batch.
    zh: 按线性缩放规则，批量扩大多少倍，学习率就扩大多少倍。
step-decay-applied-once:
  did: {en: applied the decay only once, zh: 只衰减了一次}
  why:
    en: The rate is multiplied by the factor again at each drop.
    zh: 每到一个衰减点，学习率都要再乘一次衰减因子。
