topic: 4.gate-patterns
difficulty: 1
tests: 4.gate-patterns
given:
  a: {between: [-5, 6], except: [-1, 0, 1]}
  b: {between: [-5, 6], except: [-1, 0, 1, a]}
  up: {between: [-5, 5], except: [-1, 0, 1]}
  key: {between: [0, 3]}
  slopes: array([[1, 1], [b, a], [1, 0] if a > b else [0, 1], [0, 1] if a > b else [1, 0]])
  down: up * slopes[key]
text:
  en: |
    A gate has the inputs $a = <<a>>$ and $b = <<b>>$. It receives the upstream gradient $<<up>>$, and sends
    $<<down[0]>>$ back to $a$ and $<<down[1]>>$ back to $b$.
  zh: |
    某个门的输入为 $a = <<a>>$，$b = <<b>>$。它收到的上游梯度为 $<<up>>$，传回 $a$ 的梯度为 $<<down[0]>>$，
    传回 $b$ 的梯度为 $<<down[1]>>$。
parts:
  gate:
    kind: choice
    ask:
      en: What does the gate compute?
      zh: 这个门计算的是
    options:
      adding:
        text: $a + b$
        why:
          en: It would send back $<<up * slopes[0]>>$.
          zh: 若是该运算，传回的梯度应为 $<<up * slopes[0]>>$。
      multiplying:
        text: $a \cdot b$
        why:
          en: It would send back $<<up * slopes[1]>>$.
          zh: 若是该运算，传回的梯度应为 $<<up * slopes[1]>>$。
      largest:
        text: $\max(a, b)$
        why:
          en: It would send back $<<up * slopes[2]>>$.
          zh: 若是该运算，传回的梯度应为 $<<up * slopes[2]>>$。
      smallest:
        text: $\min(a, b)$
        why:
          en: It would send back $<<up * slopes[3]>>$.
          zh: 若是该运算，传回的梯度应为 $<<up * slopes[3]>>$。
    answer: '[adding, multiplying, largest, smallest][key]'
