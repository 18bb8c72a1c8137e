topic: 8.vanishing
difficulty: 3
given:
  big: {one_of: [1.1, 1.2, 1.3, 1.5]}
  small: {one_of: [0.5, 0.6, 0.7, 0.8]}
  turn: {one_of: [-1, 1]}
  a: (big + small) / 2
  b: turn * (big - small) / 2
  W: array([[a, b], [b, a]])
  T: {between: [6, 10]}
text:
  en: |
    A linear RNN computes $h_t = W h_{t-1} + x_t$, with $W = <<W>>$. Only the last step, $T = <<T>>$, has a loss.
    The eigenvectors of $W$ are $(1, 1)$ and $(1, -1)$.
  zh: |
    线性 RNN 按 $h_t = W h_{t-1} + x_t$ 计算，其中 $W = <<W>>$。只有最后一步（$T = <<T>>$）有损失。
    $W$ 的特征向量为 $(1, 1)$ 和 $(1, -1)$。
steps:
  n: T - 1
parts:
  values:
    kind: matrix
    points: 1
    ask:
      en: Find their eigenvalues $(\lambda_1, \lambda_2)$, in that order.
      zh: 依次写出对应的特征值 $(\lambda_1, \lambda_2)$。
    answer: array([a + b, a - b])
    solution: $(\lambda_1, \lambda_2) = (<<a>> + <<b>>,\ <<a>> - <<b>>) = <<answer>>$
  along:
    kind: number
    figures: 3
    ask:
      en: If $\partial L / \partial h_T = (1, -1)$, what is the first entry of $\partial L / \partial h_1$?
      zh: 若 $\partial L / \partial h_T = (1, -1)$，$\partial L / \partial h_1$ 的第一个分量是多少？
    answer: values[1]**n
    solution:
      en: |
        Each of the $T - 1$ steps back multiplies by $W^\top = W$, which scales this vector by $\lambda_2$. So the
        entry is $<<values[1]>>^<<n>> = <<answer>>$.
      zh: |
        回传 $T - 1$ 步，每步乘以 $W^\top = W$，即把该向量乘以 $\lambda_2$，
        故所求分量为 $<<values[1]>>^<<n>> = <<answer>>$。
  mixed:
    kind: number
    figures: 3
    ask:
      en: What is that entry if $\partial L / \partial h_T = (5, -1)$?
      zh: 若 $\partial L / \partial h_T = (5, -1)$，该分量是多少？
    answer: 2 * values[0]**n + 3 * along
    solution:
      en: |
        $(5, -1) = 2 (1, 1) + 3 (1, -1)$, so it is
        $2 \cdot <<values[0]>>^<<n>> + 3 \cdot <<along>> = <<answer>>$. One direction explodes while the other vanishes.
      zh: |
        $(5, -1) = 2 (1, 1) + 3 (1, -1)$，故为 $2 \cdot <<values[0]>>^<<n>> + 3 \cdot <<along>> = <<answer>>$。
        一个方向上梯度爆炸，另一个方向上梯度消失。
mistakes:
  one-factor-too-many:
    n: T
  entries-raised-to-power:
    along: a**n - b**n
    mixed: 5 * a**n - b**n
  step-factors-added:
    along: values[1] * n
    mixed: 2 * values[0] * n + 3 * along
