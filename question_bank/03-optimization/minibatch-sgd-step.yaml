topic: 3.gradient-descent
difficulty: 2
given:
  xs: {between: [-3, 3], except: [0], shape: [2], distinct: true}
  ys: {between: [-4, 5], shape: [2]}
  w: {between: [-2, 2], step: 0.5, except: [0]}
  lr: {one_of: [0.02, 0.05, 0.1]}
text:
  en: |
    A model predicts $wx$, and a sample's loss is $(wx - y)^2$. A minibatch holds the two samples
    $(x, y) = (<<xs[0]>>, <<ys[0]>>)$ and $(<<xs[1]>>, <<ys[1]>>)$, and its loss $L$ is the mean over them. The
    current weight is $w = <<w>>$.
  zh: |
    模型的预测值为 $wx$，单个样本的损失为 $(wx - y)^2$。
    某小批量含两个样本 $(x, y) = (<<xs[0]>>, <<ys[0]>>)$ 和 $(<<xs[1]>>, <<ys[1]>>)$，其损失 $L$ 取两者的平均。
    当前 $w = <<w>>$。
steps:
  errors:
    value: w * xs - ys
    solution: $wx - y = <<errors>>$
parts:
  loss:
    kind: number
    ask: {en: Find $L$., zh: 求 $L$。}
    answer: mean(errors**2)
    solution: $L = (<<show.squares(errors)>>) / 2 = <<answer>>$
  gradient:
    kind: number
    ask: {en: Find $\partial L / \partial w$., zh: 求 $\partial L / \partial w$。}
    answer: mean(2 * errors * xs)
    solution:
      en: Each sample gives $2 (wx - y) x$, so the mean is $(<<show.dot(2 * errors, xs)>>) / 2 = <<answer>>$.
      zh: 每个样本的梯度为 $2 (wx - y) x$，平均得 $(<<show.dot(2 * errors, xs)>>) / 2 = <<answer>>$。
  new:
    kind: number
    updates: w
    ask:
      en: Find $w$ after one SGD step with learning rate <<lr>>.
      zh: 以学习率 <<lr>> 做一步 SGD，求更新后的 $w$。
    answer: optim.sgd(w, gradient, lr)
    solution: $<<w>> - <<lr>> \cdot <<gradient>> = <<answer>>$
mistakes:
  sample-losses-summed:
    loss: 2 * loss
    gradient: 2 * gradient
  square-derivative-halved:
    gradient: gradient / 2
  stepped-uphill:
    lr: -lr
