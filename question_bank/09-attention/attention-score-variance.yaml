topic: 9.scaled-dot-product
difficulty: 2
shows: attention-scaling
tests: attention-scaling
symbols: {d: integer, a: positive, b: positive}
text:
  en: |
    A query $q$ and a key $k$ each have $d$ entries. All the entries are independent with mean 0. Those of $q$
    have variance $a$, and those of $k$ have variance $b$.
  zh: 查询 $q$ 与键 $k$ 各有 $d$ 个分量。所有分量相互独立、均值为 0，$q$ 的分量方差为 $a$，$k$ 的分量方差为 $b$。
parts:
  spread:
    kind: expression
    ask:
      en: Find the variance of the dot product $q \cdot k$.
      zh: 求点积 $q \cdot k$ 的方差。
    answer: d * a * b
    solution:
      en: |
        Each term $q_i k_i$ has mean 0 and variance $E[q_i^2] E[k_i^2] = ab$. The $d$ terms are independent, so the
        variance is $<<answer>>$.
      zh: 每一项 $q_i k_i$ 的均值为 0，方差为 $E[q_i^2] E[k_i^2] = ab$。$d$ 项相互独立，故方差为 $<<answer>>$。
  divisor:
    kind: expression
    ask:
      en: By what positive number must $q \cdot k$ be divided to have variance 1?
      zh: 要使方差为 1，应把 $q \cdot k$ 除以哪个正数？
    answer: sqrt(spread)
    solution:
      en: |
        Dividing by $c$ divides the variance by $c^2$, so $c = <<answer>>$. With $a = b = 1$ this is the
        Transformer's $\sqrt{d_k}$.
      zh: |
        除以 $c$ 后方差变为原来的 $1/c^2$，故 $c = <<answer>>$。当 $a = b = 1$ 时，
        它就是 Transformer 中的 $\sqrt{d_k}$。
mistakes:
  score-deviations-added:
    spread: d**2 * a * b
  score-one-variance:
    spread: d * a
  root-omitted:
    divisor: spread
