topic: 5.conv-variants
difficulty: 3
shows: [5.conv-variants]
symbols: {K: integer, C: integer, F: integer}
text:
  en: |
    A $K \times K$ convolution from $C$ channels to $F$ channels is replaced by a depthwise separable one, whose
    depthwise step has one kernel for each input channel. There are no biases.
  zh: |
    把输入 $C$ 通道、输出 $F$ 通道的 $K \times K$ 卷积换成深度可分离卷积（逐通道卷积中每个输入通道对应一个卷积核）。
    均不带偏置。
parts:
  weights:
    kind: expression
    ask:
      en: How many weights does the separable convolution have in all?
      zh: 该深度可分离卷积共有多少个权重？
    answer: conv.separable_params(C, F, K)
    solution:
      en: The depthwise step has $K^2 C$ and the $1 \times 1$ step has $CF$, which makes $<<answer>>$.
      zh: 逐通道卷积有 $K^2 C$ 个，$1 \times 1$ 卷积有 $CF$ 个，共 $<<answer>>$ 个。
  ratio:
    kind: expression
    ask:
      en: What fraction of the original convolution's weights is that?
      zh: 它是原卷积权重个数的几分之几？
    answer: expand(weights / (K**2 * C * F))
    solution: $\frac{K^2 C + CF}{K^2 C F} = <<answer>>$
mistakes:
  pointwise-step-omitted:
    weights: K**2 * C
  kernel-side-not-squared:
    weights: K * C + C * F
    ratio: weights / (K * C * F)
