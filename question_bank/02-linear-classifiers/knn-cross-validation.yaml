topic: 2.knn
difficulty: 2
shows: 2.knn
given:
  accuracy: {between: [60, 78], shape: [3, 4]}
  ks: {one_of: [1, 3, 5]}
  candidates: array([ks, ks + 2, ks + 6])
require:
  - distinct(means)
  - sum(where(accuracy == max(accuracy), 1, 0)) == 1
text:
  en: |
    Four-fold cross-validation is used to choose $k$ for a k-nearest-neighbour classifier. The rows below are for
    $k = <<show.list(candidates)>>$ in that order, and each entry is the validation accuracy on one fold, in percent.
    $$<<accuracy>>$$
  zh: |
    用 4 折交叉验证为 K 近邻分类器选择 $k$。下面矩阵的各行依次对应 $k = <<show.list(candidates)>>$，
    每个元素是某一折上的验证准确率（百分数）。
    $$<<accuracy>>$$
parts:
  means:
    kind: matrix
    unit: '%'
    ask:
      en: Find the cross-validation accuracy of each $k$, in the order of the rows.
      zh: 按行的顺序写出各个 $k$ 的交叉验证准确率。
    answer: mean(accuracy, axis=1)
    solution:
      en: Average each row, such as $(<<show.sum(accuracy[0])>>) / 4$. This gives $<<answer>>$.
      zh: 对每行取平均，如 $(<<show.sum(accuracy[0])>>) / 4$，得 $<<answer>>$。
  best:
    kind: integer
    ask:
      en: Which $k$ should be chosen?
      zh: 应选择哪个 $k$？
    answer: candidates[argmax(means)]
    solution:
      en: The highest mean is $<<max(means)>>$, at $k = <<answer>>$.
      zh: 最高的平均值为 $<<max(means)>>$，对应 $k = <<answer>>$。
mistakes:
  best-single-fold:
    means: max(accuracy, axis=1)
