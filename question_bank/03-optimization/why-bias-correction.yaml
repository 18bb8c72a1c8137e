topic: 3.adam
difficulty: 2
tests: [3.adam, adam-update, adam-moments]
parts:
  explain:
    kind: open
    ask:
      en: |
        Which two moving averages does Adam keep? Why do they need bias correction, how is it done, and why does it
        matter less as training goes on?
      zh: Adam 维护哪两个滑动平均？为什么要对它们做偏置修正？如何修正？为什么训练越久，修正的作用越小？
    rubric:
      - en: Names the averages of the gradient and of its square.
        zh: 指出两者分别是梯度和梯度平方的滑动平均。
      - en: Says that they start at 0, so early values are biased towards 0.
        zh: 指出它们从 0 开始，初期的估计偏向 0。
      - en: Divides them by $1 - \beta_1^t$ and $1 - \beta_2^t$.
        zh: 分别除以 $1 - \beta_1^t$ 和 $1 - \beta_2^t$。
      - en: Says that $\beta^t$ tends to 0, so the divisors tend to 1.
        zh: 指出 $\beta^t$ 趋于 0，除数趋于 1。
    solution:
      en: |
        Adam averages the gradient ($m$, as in momentum) and its square ($v$, as in RMSProp). Both start at 0, so
        early on they are too small, and by different factors. With $\beta_1 = 0.9$ and $\beta_2 = 0.999$, the first
        step would be $0.1 / \sqrt{0.001} \approx 3.16$ times too long. Adam therefore uses $m / (1 - \beta_1^t)$ and
        $v / (1 - \beta_2^t)$. As $t$ grows, $\beta^t$ tends to 0 and the correction fades.
      zh: |
        Adam 维护梯度的滑动平均 $m$（类似动量）和梯度平方的滑动平均 $v$（类似 RMSProp）。两者都从 0 开始，初期偏小，
        且偏小的倍数不同：取 $\beta_1 = 0.9$、$\beta_2 = 0.999$ 时，
        第一步的步长会是应有值的 $0.1 / \sqrt{0.001} \approx 3.16$ 倍。
        因此 Adam 改用 $m / (1 - \beta_1^t)$ 和 $v / (1 - \beta_2^t)$。随着 $t$ 增大，$\beta^t$ 趋于 0，
        修正的作用逐渐消失。
