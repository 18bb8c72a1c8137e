topic: 9.scaled-dot-product
difficulty: 2
shows: attention-structure
tests: [attention-divisor]
given:
  q: {between: [-1, 2], except: [0], shape: [4]}
  K: {between: [-1, 2], shape: [2, 4]}
  v: {between: [1, 9], shape: [2], distinct: true}
  faulty: {between: [1, 4]}
  line1: K[:, :3] @ q[:3] if faulty == 1 else K @ q
  line2: line1 / (4 if faulty == 2 else 2)
  line3: round(softmax(-line2 if faulty == 3 else line2), 3)
  line4: round(dot(line3, line2 if faulty == 4 else v), 2)
require:
  - 1 <= abs(dots[0] - dots[1]) <= 4
  - abs(line4 - y) > 0.15
text:
  en: |
    A student computes scaled dot-product attention for the query $q = <<q>>$, with keys $k_1 = <<K[0]>>$ and
    $k_2 = <<K[1]>>$ ($d_k = 4$) and scalar values $v_1 = <<v[0]>>$ and $v_2 = <<v[1]>>$. Rounding aside,
    one line has an error, and any later lines follow from it.

    - Line 1. Dot products: $<<line1>>$
    - Line 2. Scaled scores: $<<line2>>$
    - Line 3. Weights: $<<line3>>$
    - Line 4. Output: $<<line4>>$
  zh: |
    某同学计算缩放点积注意力：查询 $q = <<q>>$，键 $k_1 = <<K[0]>>$、$k_2 = <<K[1]>>$（$d_k = 4$），
    值为标量 $v_1 = <<v[0]>>$、$v_2 = <<v[1]>>$。不计舍入误差，其中一行有错，其后各行都沿用了该行的结果。

    - 第 1 行，点积：$<<line1>>$
    - 第 2 行，缩放后的得分：$<<line2>>$
    - 第 3 行，权重：$<<line3>>$
    - 第 4 行，输出：$<<line4>>$
steps:
  dots: K @ q
  scores: dots / 2
  weights: softmax(scores)
parts:
  line:
    kind: choice
    ordered: true
    ask:
      en: Which is the first wrong line?
      zh: 最先出错的是哪一行？
    options:
      first: {en: Line 1, zh: 第 1 行}
      second: {en: Line 2, zh: 第 2 行}
      third: {en: Line 3, zh: 第 3 行}
      fourth: {en: Line 4, zh: 第 4 行}
    answer: first if faulty == 1 else second if faulty == 2 else third if faulty == 3 else fourth
    solution:
      en: |
        The dot products are $<<dots>>$. Dividing by $\sqrt{4}$ gives $<<scores>>$, whose softmax is $<<weights>>$.
        The output weights the values with these. The student's working first departs from this at line <<faulty>>.
      zh: |
        点积为 $<<dots>>$，除以 $\sqrt{4}$ 得 $<<scores>>$，经 softmax 得 $<<weights>>$，输出是值按这些权重的加权和。
        该同学从第 <<faulty>> 行开始与此不符。
  y:
    kind: number
    places: 2
    ask:
      en: Find the right output.
      zh: 求正确的输出。
    answer: dot(weights, v)
    solution: $y = a_1 v_1 + a_2 v_2 = <<show.dot(weights, v)>> = <<answer>>$
mistakes:
  attention-unscaled:
    scores: dots
  attention-divided-by-width:
    scores: dots / 4
