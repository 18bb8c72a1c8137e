topic: 8.clipping
shows: clipping-remedy
tests: clipping-rule
given:
  dW: {between: [-6, 6], shape: [2, 2]}
  db: {between: [2, 7], shape: [2]}
  tau: {one_of: [2, 3, 4]}
require:
  - l2norm(db) > tau
  - l2norm(dW) > 4
text:
  en: |
    The parameters of a small RNN are $W$ and $b$, with gradients $\frac{\partial L}{\partial W} = <<dW>>$ and
    $\frac{\partial L}{\partial b} = <<db>>$. They are clipped by the L2 norm of the whole gradient, with threshold
    <<tau>>.
  zh: |
    某小型 RNN 的参数为 $W$ 和 $b$，梯度分别为 $\frac{\partial L}{\partial W} = <<dW>>$，
    $\frac{\partial L}{\partial b} = <<db>>$。现按全部梯度的 L2 范数做梯度裁剪，阈值为 <<tau>>。
steps:
  length:
    value: l2norm(concat(flatten(dW), db))
    solution: $\lVert g \rVert_2 = \sqrt{<<show.squares(concat(flatten(dW), db))>>} = <<length>>$
parts:
  entry:
    kind: number
    places: 2
    as: choice
    ask:
      en: What is the first entry of $\partial L / \partial b$ after clipping?
      zh: 裁剪后 $\partial L / \partial b$ 的第一个分量是多少？
    answer: db[0] * tau / length
    solution: $<<db[0]>> \cdot <<tau>> / <<length>> = <<answer>>$
mistakes:
  clipped-per-element:
    entry: min(db[0], tau)
  clipped-per-tensor:
    length: l2norm(db)
  clipped-to-unit-norm:
    entry: db[0] / length
  clipping-l1-norm:
    length: sum(abs(dW)) + sum(db)
