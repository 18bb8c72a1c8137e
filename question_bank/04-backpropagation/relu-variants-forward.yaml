topic: 4.relu-family
difficulty: 1
shows: 4.relu-family
tests: relu-formulas
given:
  x: {sample: 'sample.nonzero(3, -3, 4)'}
  slope: {one_of: [0.1, 0.2]}
  alpha: {one_of: [0.5, 1.5, 2]}
text:
  en: An activation is applied to each entry of $x = <<x>>$. Find the output vector for each choice.
  zh: 对 $x = <<x>>$ 逐元素应用激活函数，求下列各种情形的输出向量。
parts:
  plain:
    kind: matrix
    points: 1
    ask: {en: ReLU., zh: ReLU。}
    answer: relu(x)
    solution: $\max(0, x) = <<answer>>$
  leaky:
    kind: matrix
    ask:
      en: Leaky ReLU, with slope <<slope>> for negative inputs.
      zh: Leaky ReLU，负半轴的斜率为 <<slope>>。
    answer: activation.leaky_relu(x, slope)
    solution: $\max(<<slope>> x, x) = <<answer>>$
  elu:
    kind: matrix
    places: 3
    ask:
      en: ELU, with $\alpha = <<alpha>>$.
      zh: ELU，$\alpha = <<alpha>>$。
    answer: activation.elu(x, alpha)
    solution:
      en: Positive entries stay, and a negative one becomes $<<alpha>> \cdot (e^x - 1)$. This gives $<<answer>>$.
      zh: 正的元素不变，负的元素变为 $<<alpha>> \cdot (e^x - 1)$，得 $<<answer>>$。
mistakes:
  leaky-slope-hundredth:
    slope: 0.01
  elu-minus-one-lost:
    elu: where(x > 0, x, alpha * exp(x))
