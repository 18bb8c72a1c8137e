topic: 6.layernorm
tests: [norm-axes-rule]
given:
  X: {between: [0, 9], shape: [3, 3]}
require:
  - sum(X[0]) % 3 == 0
  - sum(X[:, 0]) % 3 == 0
  - min(variance(X[0]), variance(X[:, 0])) >= 2
  - by_layer * by_batch != 0
  - abs(by_layer - by_batch) > 0.2
text:
  en: |
    The batch $X$ has 3 samples (rows) with 3 features (columns). Both layers below are in training mode, with
    $\gamma = 1$ and $\beta = 0$. The variance divides by the number of values; ignore $\epsilon$.
    $$X = <<X>>$$
  zh: |
    批量 $X$ 含 3 个样本（行）、3 个特征（列）。下列两种层均处于训练模式，$\gamma = 1$，$\beta = 0$。
    求方差时除以数值的个数，忽略 $\epsilon$。
    $$X = <<X>>$$
parts:
  by_layer:
    kind: number
    places: 2
    ask:
      en: What does layer normalization output for the top left entry?
      zh: 层归一化对左上角元素的输出是多少？
    answer: norm.layer(X[0])[0]
    solution:
      en: |
        Its row has $\mu = <<mean(X[0])>>$ and
        $\sigma^2 = (<<show.squares(X[0] - mean(X[0]))>>) / 3 = <<variance(X[0])>>$, so the output is
        $(<<X[0, 0]>> - <<mean(X[0])>>) / \sqrt{<<variance(X[0])>>} = <<answer>>$.
      zh: |
        该行的 $\mu = <<mean(X[0])>>$，$\sigma^2 = (<<show.squares(X[0] - mean(X[0]))>>) / 3 = <<variance(X[0])>>$，
        故输出为 $(<<X[0, 0]>> - <<mean(X[0])>>) / \sqrt{<<variance(X[0])>>} = <<answer>>$。
  by_batch:
    kind: number
    places: 2
    ask:
      en: What does batch normalization output for it?
      zh: 批归一化对该元素的输出是多少？
    answer: norm.batch(X[:, :1])[0, 0]
    solution:
      en: |
        Its column has $\mu = <<mean(X[:, 0])>>$ and
        $\sigma^2 = (<<show.squares(X[:, 0] - mean(X[:, 0]))>>) / 3 = <<variance(X[:, 0])>>$, so the output is
        $(<<X[0, 0]>> - <<mean(X[:, 0])>>) / \sqrt{<<variance(X[:, 0])>>} = <<answer>>$.
      zh: |
        该列的 $\mu = <<mean(X[:, 0])>>$，
        $\sigma^2 = (<<show.squares(X[:, 0] - mean(X[:, 0]))>>) / 3 = <<variance(X[:, 0])>>$，
        故输出为 $(<<X[0, 0]>> - <<mean(X[:, 0])>>) / \sqrt{<<variance(X[:, 0])>>} = <<answer>>$。
mistakes:
  bn-and-ln-swapped:
    by_layer: right(by_batch)
    by_batch: right(by_layer)
  sample-variance:
    by_layer: by_layer * sqrt(2 / 3)
    by_batch: by_batch * sqrt(2 / 3)
