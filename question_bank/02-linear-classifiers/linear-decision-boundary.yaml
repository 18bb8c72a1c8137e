topic: 2.linear-scores
difficulty: 2
shows: 2.linear-views
given:
  W: {between: [-3, 4], shape: [2, 2]}
  b: {between: [-5, 5], shape: [2], distinct: true}
  x1: {between: [-3, 4], except: [0]}
require:
  - W[0] != W[1]
  - terminates(x2, 2)
text:
  en: |
    A linear classifier with two classes scores a point $x = (x_1, x_2)^\top$ by $s = Wx + b$.
    $$W = <<W>>, \qquad b = <<show.column(b)>>$$
  zh: |
    二分类线性分类器按 $s = Wx + b$ 计算点 $x = (x_1, x_2)^\top$ 的得分。
    $$W = <<W>>, \qquad b = <<show.column(b)>>$$
parts:
  line:
    kind: matrix
    ask:
      en: Write $s_1 - s_2$ as $u x_1 + v x_2 + c$, and give $(u, v, c)$.
      zh: 把 $s_1 - s_2$ 写成 $u x_1 + v x_2 + c$ 的形式，求 $(u, v, c)$。
    answer: concat(W[0] - W[1], [b[0] - b[1]])
    solution: $(<<W[0, 0]>> - <<W[1, 0]>>,\ <<W[0, 1]>> - <<W[1, 1]>>,\ <<b[0]>> - <<b[1]>>) = <<answer>>$
  x2:
    kind: number
    ask:
      en: A point on the decision boundary has $x_1 = <<x1>>$. Find its $x_2$.
      zh: 决策边界上某点的 $x_1 = <<x1>>$，求它的 $x_2$。
    answer: -(line[0] * x1 + line[2]) / line[1]
    solution:
      en: The scores are equal there, so $x_2 = -(<<line[0]>> \cdot <<x1>> + <<line[2]>>) / <<line[1]>> = <<answer>>$.
      zh: 边界上两类得分相等，故 $x_2 = -(<<line[0]>> \cdot <<x1>> + <<line[2]>>) / <<line[1]>> = <<answer>>$。
mistakes:
  score-bias-dropped:
    line: concat(W[0] - W[1], [0])
  score-weights-transposed:
    line: concat(W[:, 0] - W[:, 1], [b[0] - b[1]])
  boundary-bias-sign:
    x2: -x2
