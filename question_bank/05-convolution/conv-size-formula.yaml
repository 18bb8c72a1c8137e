topic: 5.conv-shape
tests: [conv-size-rule]
symbols: {H: integer, K: integer, P: integer, S: integer}
text:
  en: |
    A map of height $H$ goes through two conv layers with $K \times K$ kernels. Layer 1 has stride $S$ and padding
    $P$ on each side, and its windows fit exactly, so no rounding is needed. Layer 2 has stride 1 and no padding.
  zh: |
    高为 $H$ 的特征图依次经过两个卷积核为 $K \times K$ 的卷积层。第 1 层步幅为 $S$，每侧填充 $P$，窗口恰好滑到边界，
    无需取整；第 2 层步幅为 1，无填充。
parts:
  first:
    kind: expression
    ask:
      en: Find the height of layer 1's output.
      zh: 求第 1 层输出的高。
    answer: (H + 2 * P - K) / S + 1
    solution:
      en: 'The window can travel $H + 2P - K$ in moves of $S$, and its first position counts too: $<<answer>>$.'
      zh: 窗口可移动的距离为 $H + 2P - K$，每次移动 $S$，再加上起始位置，得 $<<answer>>$。
  second:
    kind: expression
    ask:
      en: Find the height of layer 2's output.
      zh: 求第 2 层输出的高。
    answer: first - K + 1
    solution:
      en: Layer 2 takes away $K - 1$, leaving $<<answer>>$.
      zh: 第 2 层使高减少 $K - 1$，得 $<<answer>>$。
mistakes:
  padded-one-side:
    first: (H + P - K) / S + 1
  plus-one-dropped:
    first: first - 1
    second: second - 1
