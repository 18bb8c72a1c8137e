topic: 3.regularization
difficulty: 2
given:
  w: {sample: 'sample.nonzero(2)'}
  g: {between: [-3, 3], except: [0], shape: [2]}
  lam: {one_of: [0.1, 0.2, 0.3]}
  lr: {one_of: [0.1, 0.2, 0.5]}
text:
  en: |
    At $w = <<w>>$ the gradient of the data loss is $<<g>>$. The full loss adds $\lambda R(w)$, with
    $\lambda = <<lam>>$. One step of gradient descent is taken on the full loss, with learning rate <<lr>>.
  zh: |
    在 $w = <<w>>$ 处，数据损失的梯度为 $<<g>>$。总损失还要加上 $\lambda R(w)$，其中 $\lambda = <<lam>>$。
    现以学习率 <<lr>> 对总损失做一步梯度下降。
parts:
  gradient:
    kind: matrix
    ask:
      en: With $R(w) = w_1^2 + w_2^2$, find the gradient of the full loss.
      zh: 若 $R(w) = w_1^2 + w_2^2$，求总损失的梯度。
    answer: g + 2 * lam * w
    solution: $g + 2 \lambda w = <<g>> + 2 \cdot <<lam>> \cdot <<w>> = <<answer>>$
  ridge:
    kind: matrix
    updates: w
    ask: {en: Find $w$ after this step., zh: 求这一步更新后的 $w$。}
    answer: optim.sgd(w, gradient, lr)
    solution: $<<w>> - <<lr>> \cdot <<gradient>> = <<answer>>$
  lasso:
    kind: matrix
    updates: w
    ask:
      en: Start again with $R(w) = |w_1| + |w_2|$. Find $w$ after one step.
      zh: 改用 $R(w) = |w_1| + |w_2|$，从原来的 $w$ 出发，求一步更新后的 $w$。
    answer: optim.sgd(w, g + lam * sign(w), lr)
    solution: $w - \alpha (g + \lambda \operatorname{sign} w) = <<w>> - <<lr>> \cdot <<g + lam * sign(w)>> = <<answer>>$
mistakes:
  l2-penalty-halved:
    gradient: g + lam * w
  penalty-strength-omitted:
    lam: 1
  l1-gradient-sign-lost:
    lasso: w - lr * (g + lam)
  stepped-uphill:
    lr: -lr
