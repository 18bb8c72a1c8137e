topic: 5.conv-params
tests: [conv-weight-shape]
symbols: {K: integer, C: integer, M: integer, F: integer}
text:
  en: |
    An input with $C$ channels goes through a conv layer with $M$ filters of size $K \times K$, and then a conv
    layer with $F$ filters of size $3 \times 3$. Both layers have biases.
  zh: |
    $C$ 通道的输入先经过含 $M$ 个 $K \times K$ 卷积核的卷积层，再经过含 $F$ 个 $3 \times 3$ 卷积核的卷积层。
    两层都带偏置。
parts:
  first:
    kind: expression
    using: [K, C, M]
    ask:
      en: How many parameters does the first layer have?
      zh: 第一层有多少个参数？
    answer: conv.params(C, M, K)
    solution:
      en: Each of the $M$ filters has $K^2 C$ weights and one bias, which makes $<<answer>>$.
      zh: $M$ 个卷积核各有 $K^2 C$ 个权重和 1 个偏置，共 $<<answer>>$ 个。
  both:
    kind: expression
    ask:
      en: How many do the two layers have together?
      zh: 两层共有多少个参数？
    answer: first + conv.params(M, F, 3)
    solution:
      en: The second layer reads $M$ channels and has $(9M + 1)F$, so the total is $<<answer>>$.
      zh: 第二层的输入有 $M$ 个通道，参数量为 $(9M + 1)F$，合计 $<<answer>>$。
mistakes:
  biases-omitted:
    first: K**2 * C * M
    both: first + 9 * M * F
  input-channels-omitted:
    first: (K**2 + 1) * M
    both: first + 10 * F
  one-bias-per-layer:
    first: K**2 * C * M + 1
    both: first + 9 * M * F + 1
