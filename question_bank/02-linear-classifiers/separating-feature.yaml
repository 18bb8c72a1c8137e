topic: 2.linear-views
difficulty: 2
shows: 2.linear-views
given:
  key: {between: [0, 3]}
  A: {between: [-3, 3], shape: [2, 2]}
  B: {between: [-3, 3], shape: [2, 2]}
require:
  - any(A[0] != A[1])
  - any(B[0] != B[1])
  - separates[key] == 1
  - sum(separates) == 1
text:
  en: |
    The positive class has the points $<<A[0]>>$ and $<<A[1]>>$, and the negative class has $<<B[0]>>$ and
    $<<B[1]>>$. Each point $(x_1, x_2)$ is mapped to a single feature $z$, and a linear classifier is applied to $z$
    alone.
  zh: |
    正类有 $<<A[0]>>$ 和 $<<A[1]>>$ 两个点，负类有 $<<B[0]>>$ 和 $<<B[1]>>$ 两个点。
    把每个点 $(x_1, x_2)$ 映射为一个特征 $z$，再只对 $z$ 使用线性分类器。
steps:
  zA: '[A[:, 0] * A[:, 1], A[:, 0]**2, A[:, 1]**2, A[:, 0] + A[:, 1]]'
  zB: '[B[:, 0] * B[:, 1], B[:, 0]**2, B[:, 1]**2, B[:, 0] + B[:, 1]]'
  separates: '[1 if max(zA[i]) < min(zB[i]) or max(zB[i]) < min(zA[i]) else 0 for i in range(4)]'
parts:
  feature:
    kind: choice
    ask:
      en: Which feature lets it classify all four points correctly?
      zh: 用哪个特征可以把四个点全部分对？
    options:
      product:
        text: $z = x_1 x_2$
        why:
          en: The positive class has $<<show.list(zA[0])>>$, and the negative class has $<<show.list(zB[0])>>$.
          zh: 正类为 $<<show.list(zA[0])>>$，负类为 $<<show.list(zB[0])>>$。
      first:
        text: $z = x_1^2$
        why:
          en: The positive class has $<<show.list(zA[1])>>$, and the negative class has $<<show.list(zB[1])>>$.
          zh: 正类为 $<<show.list(zA[1])>>$，负类为 $<<show.list(zB[1])>>$。
      second:
        text: $z = x_2^2$
        why:
          en: The positive class has $<<show.list(zA[2])>>$, and the negative class has $<<show.list(zB[2])>>$.
          zh: 正类为 $<<show.list(zA[2])>>$，负类为 $<<show.list(zB[2])>>$。
      total:
        text: $z = x_1 + x_2$
        why:
          en: The positive class has $<<show.list(zA[3])>>$, and the negative class has $<<show.list(zB[3])>>$.
          zh: 正类为 $<<show.list(zA[3])>>$，负类为 $<<show.list(zB[3])>>$。
    answer: '[product, first, second, total][key]'
    solution:
      en: |
        On one feature a linear classifier is a threshold, so both values of one class must lie below both of the
        other.
      zh: 单个特征上的线性分类器就是一个阈值，因此一类的两个值必须都小于另一类的两个值。
