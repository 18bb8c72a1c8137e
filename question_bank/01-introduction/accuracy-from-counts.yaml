topic: 1.data-driven
difficulty: 2
given:
  hits: {between: [20, 70], shape: [3]}
  misses: {between: [1, 12], shape: [3, 3]}
  M: misses - diag(diag(misses)) + diag(hits)
  c: {between: [1, 3]}
require:
  - distinct(sum(M, axis=1))
text:
  en: |
    A classifier is tested on three classes. The entry in row $i$ and column $j$ counts the test images of class $i$
    that it assigned to class $j$, with classes numbered from 1.
    $$<<M>>$$
  zh: |
    在三个类别上测试一个分类器，类别从 1 开始编号。下面矩阵第 $i$ 行第 $j$ 列的元素，
    是真实类别为 $i$ 而被判为类别 $j$ 的测试图像数。
    $$<<M>>$$
steps:
  totals: sum(M, axis=1)
parts:
  overall:
    kind: number
    unit: '%'
    places: 1
    ask: {en: Find its overall accuracy., zh: 求总体准确率。}
    answer: 100 * sum(hits) / sum(M)
    solution:
      en: Right predictions lie on the diagonal, so $(<<show.sum(hits)>>) / <<sum(M)>> = <<answer>>$.
      zh: 预测正确的样本在对角线上，故 $(<<show.sum(hits)>>) / <<sum(M)>> = <<answer>>$。
  one_class:
    kind: number
    unit: '%'
    places: 1
    ask:
      en: What share of the images that truly belong to class <<c>> does it get right?
      zh: 真实类别为 <<c>> 的图像中，分类正确的比例是多少？
    answer: 100 * hits[c - 1] / totals[c - 1]
    solution: $<<hits[c - 1]>> / (<<show.sum(M[c - 1])>>) = <<answer>>$
  baseline:
    kind: number
    unit: '%'
    places: 1
    ask:
      en: What accuracy would it get by always predicting the commonest true class?
      zh: 若总是预测真实样本最多的那个类别，准确率是多少？
    answer: 100 * max(totals) / sum(M)
    solution:
      en: The rows sum to $<<show.list(totals)>>$, so $<<max(totals)>> / <<sum(M)>> = <<answer>>$.
      zh: 各行之和为 $<<show.list(totals)>>$，故 $<<max(totals)>> / <<sum(M)>> = <<answer>>$。
mistakes:
  error-rate-for-accuracy:
    overall: 100 - overall
  confusion-table-transposed:
    totals: sum(M, axis=0)
