topic: 2.softmax-loss
difficulty: 2
symbols: {a: real, b: real, c: real}
text:
  en: A softmax classifier gives three classes the scores $a$, $b$ and $c$. The first class is correct.
  zh: Softmax 分类器对三个类别给出的得分为 $a$、$b$、$c$，正确类别是第一类。
steps:
  Z:
    value: exp(a) + exp(b) + exp(c)
    solution: $Z = <<Z>>$
parts:
  loss:
    kind: expression
    ask: {en: Write the cross-entropy loss $L$., zh: 写出交叉熵损失 $L$。}
    answer: ln(Z) - a
    solution: $L = -\ln(e^a / Z) = <<answer>>$
  da:
    kind: expression
    ask: {en: Find $\partial L / \partial a$., zh: 求 $\partial L / \partial a$。}
    answer: diff(loss, a)
    solution: $\frac{\partial L}{\partial a} = \frac{e^a}{Z} - 1 = <<answer>>$
  db:
    kind: expression
    ask: {en: Find $\partial L / \partial b$., zh: 求 $\partial L / \partial b$。}
    answer: diff(loss, b)
    solution: $\frac{\partial L}{\partial b} = \frac{e^b}{Z} = <<answer>>$
mistakes:
  log-loss-sign-lost:
    loss: -loss
  softmax-label-not-subtracted:
    da: exp(a) / Z
