topic: 2.svm-loss
difficulty: 2
given:
  sy: {between: [1, 4], step: 0.5}
  gaps: {between: [-3, 3], step: 0.5, except: [-1, 0], shape: [3], distinct: true}
  others: sy + gaps
  faulty: {between: [1, 4]}
  slip: {between: [0, 1]}
  slipped: relu(1 - gaps) if slip == 1 else where(gaps < -1, gaps + 1, relu(gaps))
  shown: where(array([1, 2, 3]) == faulty, slipped, relu(gaps + 1))
  shown_loss: sum(shown) + (1 if faulty == 4 else 0)
text:
  en: |
    An image of class 1 gets the scores $<<concat([sy], others)>>$ for classes 1 to 4. A student works out its
    multiclass SVM loss with margin 1, adding the terms without averaging, and makes one mistake.

    1. Class 2 contributes $<<shown[0]>>$.
    2. Class 3 contributes $<<shown[1]>>$.
    3. Class 4 contributes $<<shown[2]>>$.
    4. So the loss is $<<shown_loss>>$.
  zh: |
    一幅类别为 1 的图像在类别 1 至 4 上的得分为 $<<concat([sy], others)>>$。某同学计算它的多类 SVM 损失（间隔为 1，
    各项求和，不取平均），其中有一处错误。

    1. 类别 2 对应的项为 $<<shown[0]>>$。
    2. 类别 3 对应的项为 $<<shown[1]>>$。
    3. 类别 4 对应的项为 $<<shown[2]>>$。
    4. 所以损失为 $<<shown_loss>>$。
steps:
  terms: relu(gaps + 1)
parts:
  wrong:
    kind: choice
    ordered: true
    ask:
      en: Which is the first wrong line?
      zh: 最先出错的是哪一行？
    options:
      line1: {en: Line 1, zh: 第 1 行}
      line2: {en: Line 2, zh: 第 2 行}
      line3: {en: Line 3, zh: 第 3 行}
      line4: {en: Line 4, zh: 第 4 行}
    answer: '[line1, line2, line3, line4][faulty - 1]'
    solution:
      en: |
        The terms $\max(0, s_j - s_1 + 1)$ are $<<show.list(terms)>>$, and the loss is their sum. Line <<faulty>>
        departs from this.
      zh: 各项 $\max(0, s_j - s_1 + 1)$ 依次为 $<<show.list(terms)>>$，损失是它们的和。第 <<faulty>> 行与此不符。
  loss:
    kind: number
    ask: {en: Find the right loss., zh: 求正确的损失。}
    answer: losses.hinge(concat([sy], others), 0)
    solution: $L = <<show.sum(terms)>> = <<answer>>$
mistakes:
  wrong-line-not-mended:
    loss: shown_loss
