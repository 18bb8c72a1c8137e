topic: 3.adagrad
difficulty: 3
shows: 3.adagrad
given:
  g: {between: [2, 9]}
  lr: {one_of: [0.1, 0.2, 0.3, 0.6]}
  t: {between: [3, 12]}
  k: {one_of: [4, 5, 10, 20]}
text:
  en: |
    AdaGrad adds $g^2$ to $G$, which starts at 0, and then moves the parameter by $\alpha g / \sqrt{G}$ (ignore
    $\epsilon$). Take $\alpha = <<lr>>$, and suppose that $g = <<g>>$ at each step. Steps count from 1.
  zh: |
    AdaGrad 先把 $g^2$ 累加到 $G$（初值为 0）上，再使参数移动 $\alpha g / \sqrt{G}$（忽略 $\epsilon$）。
    设 $\alpha = <<lr>>$，每一步的梯度都是 $g = <<g>>$，步数从 1 开始计。
parts:
  length:
    kind: number
    figures: 3
    ask:
      en: How far does the parameter move in step <<t>>?
      zh: 第 <<t>> 步中参数移动的距离是多少？
    answer: lr * g / sqrt(t * g**2)
    solution: $<<lr>> \cdot <<g>> / \sqrt{<<t>> \cdot <<g>>^2} = <<answer>>$
  step:
    kind: integer
    ask:
      en: In step $n$ it moves by exactly <<lr / k>>. Find $n$.
      zh: 第 $n$ 步的移动距离恰好为 <<lr / k>>，求 $n$。
    answer: k**2
    solution:
      en: Step $n$ has length $\alpha / \sqrt{n}$, so $n = (<<lr>> / <<lr / k>>)^2 = <<answer>>$.
      zh: 第 $n$ 步的步长为 $\alpha / \sqrt{n}$，故 $n = (<<lr>> / <<lr / k>>)^2 = <<answer>>$。
mistakes:
  root-omitted:
    length: lr / (t * g)
  squares-not-accumulated:
    length: lr
