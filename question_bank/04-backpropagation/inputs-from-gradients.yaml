topic: 4.gate-patterns
difficulty: 3
tests: 4.gate-patterns
given:
  hidden: {between: [-4, 5], except: [0], shape: [3], distinct: true}
  up: {between: [-3, 4], except: [-1, 0, 1]}
  da: up * hidden[2]
  dc: up * (hidden[0] + hidden[1])
  b: hidden[1]
require:
  - dc != 0
text:
  en: |
    A graph computes $f = (a + b) c$, with $b = <<b>>$. Backpropagation from $\partial L / \partial f = <<up>>$ gives
    $\partial L / \partial a = <<da>>$ and $\partial L / \partial c = <<dc>>$.
  zh: |
    某计算图计算 $f = (a + b) c$，其中 $b = <<b>>$。从 $\partial L / \partial f = <<up>>$ 开始反向传播，
    得到 $\partial L / \partial a = <<da>>$，$\partial L / \partial c = <<dc>>$。
parts:
  c:
    kind: number
    ask: {en: Find $c$., zh: 求 $c$。}
    answer: da / up
    solution:
      en: |
        $\frac{\partial L}{\partial a} = \frac{\partial L}{\partial f} \cdot c$, so
        $c = <<da>> / <<up>> = <<answer>>$.
      zh: |
        $\frac{\partial L}{\partial a} = \frac{\partial L}{\partial f} \cdot c$，
        故 $c = <<da>> / <<up>> = <<answer>>$。
  a:
    kind: number
    ask: {en: Find $a$., zh: 求 $a$。}
    answer: dc / up - b
    solution:
      en: |
        $\frac{\partial L}{\partial c} = \frac{\partial L}{\partial f} \cdot (a + b)$, so
        $a = <<dc>> / <<up>> - <<b>> = <<answer>>$.
      zh: |
        $\frac{\partial L}{\partial c} = \frac{\partial L}{\partial f} \cdot (a + b)$，
        故 $a = <<dc>> / <<up>> - <<b>> = <<answer>>$。
mistakes:
  multiplier-own-input:
    c: dc / up
    a: da / up - b
  upstream-factor-forgotten:
    up: 1
  adder-splits-gradient:
    c: 2 * c
