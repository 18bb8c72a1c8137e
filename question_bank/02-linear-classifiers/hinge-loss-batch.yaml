topic: 2.svm-loss
difficulty: 2
given:
  S: {between: [-2, 5], step: 0.5, shape: [2, 3]}
  y: {between: [1, 3], shape: [2], distinct: true}
require:
  - S[0] - S[0, y[0] - 1] != -1
  - S[1] - S[1, y[1] - 1] != -1
text:
  en: |
    Each row of $S$ holds one image's scores for classes 1, 2 and 3. The correct classes are <<y[0]>> for the first
    image and <<y[1]>> for the second. Use the multiclass SVM (hinge) loss with margin 1 and no regularization. An
    image's terms are added, not averaged.
    $$S = <<S>>$$
  zh: |
    $S$ 的每一行是一幅图像在类别 1、2、3 上的得分。第一幅图像的正确类别是 <<y[0]>>，第二幅是 <<y[1]>>。
    使用间隔为 1 的多类 SVM（合页）损失，不含正则项；每幅图像的各项求和，不取平均。
    $$S = <<S>>$$
steps:
  gaps:
    for: i in 1..2
    value: array([S[i - 1, j] - S[i - 1, y[i - 1] - 1] for j in range(3) if j != y[i - 1] - 1])
    solution:
      en: For image <<i>>, the wrong classes have $s_j - s_y = <<show.list(gaps[i])>>$.
      zh: 第 <<i>> 幅图像的错误类别有 $s_j - s_y = <<show.list(gaps[i])>>$。
  L:
    for: i in 1..2
    value: sum(relu(gaps[i] + 1))
    solution: $L_<<i>> = \max(0, <<gaps[i][0]>> + 1) + \max(0, <<gaps[i][1]>> + 1) = <<L[i]>>$
parts:
  first:
    kind: number
    ask: {en: Find the first image's loss $L_1$., zh: 求第一幅图像的损失 $L_1$。}
    answer: L[1]
  second:
    kind: number
    ask: {en: Find the second image's loss $L_2$., zh: 求第二幅图像的损失 $L_2$。}
    answer: L[2]
  average:
    kind: number
    points: 1
    ask: {en: Find the mean loss over the batch., zh: 求该批量的平均损失。}
    answer: mean(L)
    solution: $(<<L[1]>> + <<L[2]>>) / 2 = <<answer>>$
mistakes:
  hinge-correct-class-included:
    L: sum(relu(gaps[i] + 1)) + 1
  hinge-difference-reversed:
    L: sum(relu(1 - gaps[i]))
  hinge-margin-dropped:
    L: sum(relu(gaps[i]))
  sample-losses-summed:
    average: sum(L)
