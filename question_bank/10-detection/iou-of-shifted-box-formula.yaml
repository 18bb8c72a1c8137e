topic: 10.iou
difficulty: 3
symbols: {s: probability, t: probability}
text:
  en: |
    A predicted box has the same size as the true one, but is shifted sideways by a fraction $s$ of its width,
    with $0 < s < 1$. IoU is the area of the intersection divided by that of the union.
  zh: |
    预测框与真实框大小相同，但沿水平方向平移了宽度的 $s$ 倍（$0 < s < 1$）。
    交并比（IoU）是交集面积与并集面积之比。
parts:
  iou:
    kind: expression
    using: [s]
    ask:
      en: Find the IoU.
      zh: 求交并比。
    answer: (1 - s) / (1 + s)
    solution:
      en: Take each box's area as 1. The intersection is $1 - s$ and the union $2 - (1 - s)$, which gives $<<answer>>$.
      zh: 设每个框的面积为 1，则交集为 $1 - s$，并集为 $2 - (1 - s)$，故交并比为 $<<answer>>$。
  limit:
    kind: expression
    using: [t]
    ask:
      en: A detection counts if its IoU is at least $t$, with $0 < t < 1$. What is the largest $s$ that counts?
      zh: 交并比不小于 $t$（$0 < t < 1$）才算检测正确。此时 $s$ 的最大值是多少？
    answer: (1 - t) / (1 + t)
    solution: $1 - s = t(1 + s) \Rightarrow s = <<answer>>$
mistakes:
  overlap-counted-twice:
    iou: (1 - s) / 2
    limit: 1 - 2 * t
  overlap-over-one-box:
    iou: 1 - s
    limit: 1 - t
