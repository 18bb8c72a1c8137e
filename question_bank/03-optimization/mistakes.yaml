no-bias-correction:
  did: {en: skipped the bias correction, zh: 没有做偏置修正}
  why:
    en: Moments that start at 0 are too small at first, so each is divided by $1 - \beta^t$.
    zh: 矩估计从 0 开始，初期偏小，须分别除以 $1 - \beta^t$。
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
