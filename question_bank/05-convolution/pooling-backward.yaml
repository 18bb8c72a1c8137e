topic: 5.pooling
shows: [5.pooling]
given:
  X: {between: [1, 12], shape: [2, 4], distinct: true}
  G: {between: [-8, 8], step: 2, except: [0], shape: [1, 2], distinct: true}
text:
  en: |
    The map $X$ is pooled with $2 \times 2$ windows and stride 2. The gradient of the loss at the two outputs, from
    left to right, is $<<G[0]>>$. Give matrices row by row.
    $$X = <<X>>$$
  zh: |
    对特征图 $X$ 做窗口为 $2 \times 2$、步幅为 2 的池化。损失对两个输出的梯度从左到右为 $<<G[0]>>$。矩阵按行写出。
    $$X = <<X>>$$
parts:
  through_max:
    kind: matrix
    ask:
      en: Find $\partial L / \partial X$ for max pooling.
      zh: 若为最大池化，求 $\partial L / \partial X$。
    answer: pool.max_backward(X, G)
    solution:
      en: 'Each gradient goes to its window''s largest input, <<max(X[:, :2])>> and <<max(X[:, 2:])>>: $<<answer>>$.'
      zh: 梯度只传给各窗口中最大的输入 <<max(X[:, :2])>> 和 <<max(X[:, 2:])>>，得 $<<answer>>$。
  through_mean:
    kind: matrix
    ask:
      en: Find $\partial L / \partial X$ for average pooling.
      zh: 若为平均池化，求 $\partial L / \partial X$。
    answer: pool.average_backward(X, G)
    solution:
      en: 'Each input gets a quarter of its window''s gradient: $<<answer>>$.'
      zh: 每个输入得到所在窗口梯度的四分之一，得 $<<answer>>$。
mistakes:
  pool-kinds-swapped:
    through_max: right(through_mean)
    through_mean: right(through_max)
  pool-not-divided:
    through_mean: 4 * through_mean
