topic: 4.gate-patterns
difficulty: 2
tests: 4.gate-patterns
given:
  a: {between: [-4, 5], except: [0]}
  b: {between: [-4, 5], except: [0, a]}
  c: {between: [-4, 5]}
  d: {between: [-4, 5], except: [c]}
  k: {between: [-4, 4], except: [-1, 0, 1]}
text:
  en: Let $s = ab + \max(c, d)$ and $f = <<k>> s$, at $a = <<a>>$, $b = <<b>>$, $c = <<c>>$ and $d = <<d>>$.
  zh: 设 $s = ab + \max(c, d)$，$f = <<k>> s$，其中 $a = <<a>>$，$b = <<b>>$，$c = <<c>>$，$d = <<d>>$。
steps:
  up:
    value: k
    solution:
      en: The sum passes $\partial f / \partial s = <<up>>$ to both the product and the max.
      zh: 加法门把 $\partial f / \partial s = <<up>>$ 原样传给乘法门和 max 门。
  product: backprop.multiply(a, b, up)
  larger: backprop.max(c, d, up)
parts:
  f:
    kind: integer
    points: 1
    ask: {en: Find $f$., zh: 求 $f$。}
    answer: k * (a * b + max(c, d))
    solution: $f = <<k>> \cdot (<<a * b>> + <<max(c, d)>>) = <<answer>>$
  dab:
    kind: matrix
    ask:
      en: Find $(\partial f / \partial a, \partial f / \partial b)$.
      zh: 求 $(\partial f / \partial a, \partial f / \partial b)$。
    answer: '[product.da, product.db]'
    solution: $(<<up>> \cdot b,\ <<up>> \cdot a) = (<<up>> \cdot <<b>>,\ <<up>> \cdot <<a>>) = <<answer>>$
  dcd:
    kind: matrix
    ask:
      en: Find $(\partial f / \partial c, \partial f / \partial d)$.
      zh: 求 $(\partial f / \partial c, \partial f / \partial d)$。
    answer: '[larger.da, larger.db]'
    solution:
      en: The larger input, $<<max(c, d)>>$, gets the whole gradient, which gives $<<answer>>$.
      zh: 较大的输入 $<<max(c, d)>>$ 得到全部梯度，得 $<<answer>>$。
mistakes:
  multiplier-own-input:
    dab: '[up * a, up * b]'
  max-gradient-to-both:
    dcd: '[up, up]'
  adder-splits-gradient:
    up: k / 2
  upstream-factor-forgotten:
    up: 1
