topic: 2.knn
difficulty: 1
given:
  A: {between: [0, 12], shape: [2, 2]}
  B: {between: [0, 12], shape: [2, 2]}
text:
  en: |
    Two greyscale images have these pixel values. Treat each as a vector of four numbers.
    $$A = <<A>>, \qquad B = <<B>>$$
  zh: |
    两幅灰度图像的像素值如下，把每幅图像看作含 4 个数的向量。
    $$A = <<A>>, \qquad B = <<B>>$$
steps:
  d:
    value: flatten(A - B)
    solution: {en: The differences are $<<d>>$., zh: 对应像素之差为 $<<d>>$。}
parts:
  d1:
    kind: integer
    ask: {en: Find the L1 distance between them., zh: 求两者的 L1 距离。}
    answer: sum(abs(d))
    solution: $\sum_i |d_i| = <<show.sum(abs(d))>> = <<answer>>$
  d2:
    kind: number
    places: 2
    ask: {en: Find the L2 distance between them., zh: 求两者的 L2 距离。}
    answer: l2norm(d)
    solution: $\sqrt{\sum_i d_i^2} = \sqrt{<<show.squares(d)>>} = <<answer>>$
mistakes:
  l1-l2-distances-swapped:
    d1: round(l2norm(d))
    d2: sum(abs(d))
  absolute-values-dropped:
    d1: abs(sum(d))
  root-omitted:
    d2: sum(d**2)
