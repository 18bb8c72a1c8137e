topic: 2.linear-scores
difficulty: 1
given:
  W: {between: [-3, 3], shape: [3, 3]}
  x: {between: [1, 5], shape: [3]}
  b: {between: [-4, 4], except: [0], shape: [3]}
require:
  - distinct(scores)
text:
  en: |
    A linear classifier computes the scores $s = Wx + b$ of classes 1, 2 and 3.
    $$W = <<W>>, \qquad x = <<show.column(x)>>, \qquad b = <<show.column(b)>>$$
  zh: |
    线性分类器按 $s = Wx + b$ 计算类别 1、2、3 的得分。
    $$W = <<W>>, \qquad x = <<show.column(x)>>, \qquad b = <<show.column(b)>>$$
parts:
  scores:
    kind: matrix
    points: 3
    ask:
      en: Find $(s_1, s_2, s_3)$.
      zh: 求 $(s_1, s_2, s_3)$。
    answer: W @ x + b
    solution: |
      $s_1 = <<show.dot(W[0], x)>> + <<b[0]>> = <<scores[0]>>$

      $s_2 = <<show.dot(W[1], x)>> + <<b[1]>> = <<scores[1]>>$

      $s_3 = <<show.dot(W[2], x)>> + <<b[2]>> = <<scores[2]>>$
  predicted:
    kind: integer
    points: 1
    ask:
      en: Give the number of the predicted class.
      zh: 写出预测类别的编号。
    answer: argmax(scores) + 1
    solution:
      en: The highest score is $<<max(scores)>>$, that of class $<<answer>>$.
      zh: 最高得分为 $<<max(scores)>>$，对应类别 $<<answer>>$。
mistakes:
  score-bias-dropped:
    scores: W @ x
  score-weights-transposed:
    scores: W.T @ x + b
