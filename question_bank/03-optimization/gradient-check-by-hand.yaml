topic: 3.gradient-check
difficulty: 2
given:
  a: {between: [2, 4]}
  b: {between: [2, 9]}
  x: {one_of: [-2, 2, 3]}
  h: {one_of: [0.1, 0.2, 0.5]}
require:
  - abs(exact) >= 2
text:
  en: The derivative of $f(x) = <<a>> x^3 - <<b>> x$ is checked at $x = <<x>>$, with step $h = <<h>>$.
  zh: 在 $x = <<x>>$ 处对 $f(x) = <<a>> x^3 - <<b>> x$ 做梯度检查，步长 $h = <<h>>$。
steps:
  above:
    value: a * (x + h)**3 - b * (x + h)
    solution: $f(<<x + h>>) = <<above>>$
  below:
    value: a * (x - h)**3 - b * (x - h)
    solution: $f(<<x - h>>) = <<below>>$
parts:
  exact:
    kind: integer
    points: 1
    ask: {en: Find the analytic gradient., zh: 求解析梯度。}
    answer: 3 * a * x**2 - b
    solution: $f'(<<x>>) = <<3 * a>> \cdot <<x>>^2 - <<b>> = <<answer>>$
  numeric:
    kind: number
    ask:
      en: Find the numerical gradient by the central difference, from $f(x + h)$ and $f(x - h)$.
      zh: 利用 $f(x + h)$ 和 $f(x - h)$，按中心差分求数值梯度。
    answer: backprop.central_difference(above, below, h)
    solution: $(<<above>> - <<below>>) / (2 \cdot <<h>>) = <<answer>>$
  error:
    kind: number
    unit: '%'
    places: 2
    ask:
      en: Find the relative error $|u - v| / \max(|u|, |v|)$ between the two gradients $u$ and $v$.
      zh: 记两个梯度为 $u$、$v$，求相对误差 $|u - v| / \max(|u|, |v|)$。
    answer: 100 * backprop.relative_error(exact, numeric)
    solution: $|<<exact>> - <<numeric>>| / <<max(abs(exact), abs(numeric))>> = <<answer>>$
mistakes:
  central-difference-over-h:
    numeric: 2 * numeric
