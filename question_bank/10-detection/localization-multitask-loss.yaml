topic: 10.proposals
difficulty: 1
shows: detection-two-heads
given:
  p: {sample: 'sample.probabilities(3, 1)'}
  label: {between: [1, 3]}
  truth: {between: [3, 9], shape: [4]}
  miss: {one_of: [-2, -1, -0.5, 0, 0.5, 1, 2], shape: [4]}
  box: truth + miss
  lam: {one_of: [0.1, 0.2, 0.5]}
text:
  en: |
    A network classifies and locates one object. It predicts the probabilities $<<p>>$ for classes 1 to 3, and
    the box $(x, y, w, h) = <<box>>$. The true class is <<label>> and the true box is $<<truth>>$. The loss is
    the cross-entropy (with ln) plus $\lambda = <<lam>>$ times the box loss, which is the sum of the four squared
    errors.
  zh: |
    某网络对单个目标做分类与定位，预测类别 1 到 3 的概率为 $<<p>>$，边界框为 $(x, y, w, h) = <<box>>$。
    真实类别为 <<label>>，真实框为 $<<truth>>$。总损失等于交叉熵（取 ln）加上 $\lambda = <<lam>>$ 倍的边界框损失，
    后者为四个误差的平方和。
steps:
  entropy: -ln(p[label - 1])
parts:
  box_loss:
    kind: number
    ask:
      en: Find the box loss, before it is weighted.
      zh: 求加权之前的边界框损失。
    answer: sum((box - truth)**2)
    solution: $<<show.squares(miss)>> = <<answer>>$
  total:
    kind: number
    places: 3
    ask:
      en: Find the total loss.
      zh: 求总损失。
    answer: entropy + lam * box_loss
    solution: $-\ln <<p[label - 1]>> + <<lam>> \cdot <<box_loss>> = <<answer>>$
mistakes:
  box-loss-unsquared:
    box_loss: sum(abs(miss))
  box-loss-unweighted:
    total: entropy + box_loss
  log-base-ten:
    entropy: -log10(p[label - 1])
