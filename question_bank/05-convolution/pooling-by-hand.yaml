topic: 5.pooling
difficulty: 1
given:
  X: {between: [-4, 15], shape: [4, 4], distinct: true}
text:
  en: |
    One channel of a feature map is $X$. Pooling uses $2 \times 2$ windows with stride 2. Give matrices row by row.
    $$X = <<X>>$$
  zh: |
    特征图的某个通道为 $X$。池化窗口为 $2 \times 2$，步幅为 2。矩阵按行写出。
    $$X = <<X>>$$
parts:
  largest:
    kind: matrix
    ask:
      en: Find the output of max pooling.
      zh: 求最大池化的输出。
    answer: pool.max(X)
    solution:
      en: |
        The top left window gives $\max(<<show.list(flatten(X[:2, :2]))>>) = <<largest[0, 0]>>$. The four windows
        give $<<answer>>$.
      zh: 左上窗口为 $\max(<<show.list(flatten(X[:2, :2]))>>) = <<largest[0, 0]>>$。四个窗口的结果为 $<<answer>>$。
  average:
    kind: matrix
    ask:
      en: Find the output of average pooling.
      zh: 求平均池化的输出。
    answer: pool.average(X)
    solution:
      en: |
        The top left window gives $(<<show.sum(flatten(X[:2, :2]))>>) / 4 = <<average[0, 0]>>$. The four windows
        give $<<answer>>$.
      zh: 左上窗口为 $(<<show.sum(flatten(X[:2, :2]))>>) / 4 = <<average[0, 0]>>$。四个窗口的结果为 $<<answer>>$。
  overall:
    kind: number
    ask:
      en: Find the output of global average pooling on $X$.
      zh: 求对 $X$ 做全局平均池化的输出。
    answer: mean(average)
    solution:
      en: |
        It is the mean of all 16 values, and so of the four window means:
        $(<<show.sum(flatten(average))>>) / 4 = <<answer>>$.
      zh: 即全部 16 个数的平均值，也就是四个窗口均值的平均：$(<<show.sum(flatten(average))>>) / 4 = <<answer>>$。
mistakes:
  window-stride-ignored:
    largest: pool.max(X, 2, 1)[:2, :2]
    average: pool.average(X, 2, 1)[:2, :2]
  pool-not-divided:
    average: 4 * average
    overall: sum(X)
