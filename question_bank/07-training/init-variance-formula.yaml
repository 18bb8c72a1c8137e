topic: 7.xavier-kaiming
tests: init-formulas
symbols: {K: integer, C: integer, F: integer, s: positive, v: positive}
text:
  en: |
    A convolution without biases has $C$ input channels and $F$ filters of size $K \times K$, and no padding. Its
    weights have mean 0 and standard deviation $s$, and its inputs have mean 0 and variance $v$. All are
    independent.
  zh: |
    某卷积层不含偏置、不做填充，有 $C$ 个输入通道和 $F$ 个 $K \times K$ 的卷积核。权重的均值为 0、标准差为 $s$，
    输入的均值为 0、方差为 $v$，它们全都相互独立。
steps:
  fan: K**2 * C
parts:
  out:
    kind: expression
    ask: {en: Find the variance of one output., zh: 求一个输出值的方差。}
    answer: fan * s**2 * v
    solution:
      en: An output sums $K^2 C$ uncorrelated products, each of variance $s^2 v$, which gives $<<answer>>$.
      zh: 一个输出是 $K^2 C$ 个互不相关的乘积之和，每项的方差为 $s^2 v$，故为 $<<answer>>$。
  level:
    kind: expression
    using: [K, C, F, v]
    ask:
      en: Which $s$ makes that variance equal to $v$?
      zh: $s$ 取何值时，该方差等于 $v$？
    answer: 1 / sqrt(fan)
    solution:
      en: $K^2 C s^2 = 1$ gives $s = <<answer>>$, which is Xavier initialization.
      zh: 由 $K^2 C s^2 = 1$ 得 $s = <<answer>>$，这就是 Xavier 初始化。
mistakes:
  fan-in-kernel-omitted:
    fan: C
  fan-out-for-fan-in:
    fan: K**2 * F
  init-std-not-squared:
    out: fan * s * v
    level: 1 / fan
