topic: 4.sigmoid-tanh
difficulty: 1
given:
  x: {between: [-2, 2], step: 0.1, except: [-0.2, -0.1, 0, 0.1, 0.2]}
  up: {between: [-4, 4], except: [-1, 0, 1]}
text:
  en: An activation function gets the input $x = <<x>>$. The gradient of the loss $L$ with respect to its output is $<<up>>$.
  zh: 某神经元激活函数的输入为 $x = <<x>>$，损失 $L$ 对其输出的梯度为 $<<up>>$。
parts:
  sig:
    kind: number
    places: 3
    points: 1
    ask:
      en: Find its output if the activation is the sigmoid.
      zh: 若激活函数为 sigmoid，求输出。
    answer: sigmoid(x)
    solution: $\sigma(x) = 1 / (1 + e^{<<-x>>}) = <<answer>>$
  dsig:
    kind: number
    places: 3
    ask:
      en: Find $\partial L / \partial x$ in that case.
      zh: 求此时的 $\partial L / \partial x$。
    answer: up * sig * (1 - sig)
    solution: $<<up>> \cdot \sigma(x) (1 - \sigma(x)) = <<up>> \cdot <<sig>> \cdot <<1 - sig>> = <<answer>>$
  th:
    kind: number
    places: 3
    points: 1
    ask: {en: Find its output if the activation is tanh., zh: 若激活函数为 tanh，求输出。}
    answer: tanh(x)
    solution: $\tanh x = (e^{<<x>>} - e^{<<-x>>}) / (e^{<<x>>} + e^{<<-x>>}) = <<answer>>$
  dth:
    kind: number
    places: 3
    ask:
      en: Find $\partial L / \partial x$ in that case.
      zh: 求此时的 $\partial L / \partial x$。
    answer: up * (1 - th**2)
    solution: $<<up>> \cdot (1 - \tanh^2 x) = <<up>> \cdot (1 - <<th>>^2) = <<answer>>$
mistakes:
  sigmoid-exponent-sign:
    sig: sigmoid(-x)
  sigmoid-slope-from-input:
    dsig: up * x * (1 - x)
  tanh-slope-unsquared:
    dth: up * (1 - th)
  upstream-factor-forgotten:
    up: 1
