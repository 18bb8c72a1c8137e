topic: 8.bptt
difficulty: 3
shows: truncated-bptt
given:
  w: {one_of: [0.5, -0.5, 2]}
  h0: {one_of: [-2, 2, 4]}
  x: {for: t in 1..4, between: [-2, 3], except: [0]}
require:
  - h[1] * h[2] * h[3] != 0
  - abs(h[3]) <= 20
text:
  en: |
    A linear scalar RNN computes $h_t = w h_{t-1} + x_t$, with $w = <<w>>$, $h_0 = <<h0>>$ and
    $(x_1, \dots, x_4) = (<<show.list(x)>>)$. Only the last step has a loss, $L = h_4$.
  zh: |
    线性标量 RNN 按 $h_t = w h_{t-1} + x_t$ 计算，其中 $w = <<w>>$，$h_0 = <<h0>>$，
    $(x_1, \dots, x_4) = (<<show.list(x)>>)$。只有最后一步有损失：$L = h_4$。
steps:
  h:
    for: t in 1..3
    start: h0
    value: w * h[t - 1] + x[t]
    solution: $h_<<t>> = <<w>> \cdot <<h[t - 1]>> + <<x[t]>> = <<h[t]>>$
parts:
  state:
    kind: number
    points: 1
    ask: {en: Find $h_3$., zh: 求 $h_3$。}
    answer: h[3]
  cut:
    kind: number
    ask:
      en: |
        Truncated BPTT uses the chunks $t = 1, 2$ and $t = 3, 4$, and passes $h_2$ to the second chunk as a
        constant. What does it give for $\partial L / \partial w$?
      zh: |
        截断 BPTT 把序列分为 $t = 1, 2$ 和 $t = 3, 4$ 两段，$h_2$ 作为常数传入第二段。
        由此得到的 $\partial L / \partial w$ 是多少？
    answer: h[3] + w * h[2]
    solution:
      en: Only steps 4 and 3 contribute, giving $h_3 + w h_2 = <<h[3]>> + <<w>> \cdot <<h[2]>> = <<answer>>$.
      zh: 只有第 4、3 步有贡献：$h_3 + w h_2 = <<h[3]>> + <<w>> \cdot <<h[2]>> = <<answer>>$。
  full:
    kind: number
    ask:
      en: Find $\partial L / \partial w$ without truncation.
      zh: 求不截断时的 $\partial L / \partial w$。
    answer: cut + w**2 * h[1] + w**3 * h0
    solution:
      en: |
        Steps 2 and 1 add $w^2 h_1 + w^3 h_0$, giving
        $<<cut>> + <<w>>^2 \cdot <<h[1]>> + <<w>>^3 \cdot <<h0>> = <<answer>>$.
      zh: 再加上第 2、1 步的 $w^2 h_1 + w^3 h_0$：$<<cut>> + <<w>>^2 \cdot <<h[1]>> + <<w>>^3 \cdot <<h0>> = <<answer>>$。
mistakes:
  truncation-ignored:
    cut: right(full)
    full: right(full)
  state-reset-at-cut:
    cut: x[3]
    full: right(full)
  last-use-only:
    cut: h[3]
    full: h[3]
  first-use-only:
    full: w**3 * h0
