topic: 4.comp-graph
difficulty: 2
given:
  w: {between: [-4, 4], except: [-1, 0, 1]}
  x: {between: [-4, 4], except: [-1, 0, 1, w]}
  r: {one_of: [-2, 2, 4, -4, 5]}
  b: r - w * x
  k: {between: [2, 8]}
  faulty: {between: [1, 4]}
  slip: {between: [0, 1]}
  ds: k if faulty != 1 else 1 / r if slip == 1 else 1
  dr: -ds / r**2 if faulty != 2 else ds / r**2 if slip == 1 else -1 / r**2
  dq: dr if faulty != 3 else dr / 2 if slip == 1 else 1
  dw: dq * x if faulty != 4 else dq * w if slip == 1 else x
require:
  - b != 0
text:
  en: |
    A graph computes $q = wx$, $r = q + b$, $s = 1 / r$ and $L = <<k>> s$, at $w = <<w>>$, $x = <<x>>$ and
    $b = <<b>>$. A student's backward pass has one mistake.

    1. $\partial L / \partial s = <<ds>>$
    2. $\partial L / \partial r = <<dr>>$
    3. $\partial L / \partial q = <<dq>>$
    4. $\partial L / \partial w = <<dw>>$
  zh: |
    某计算图依次计算 $q = wx$，$r = q + b$，$s = 1 / r$，$L = <<k>> s$，其中 $w = <<w>>$，$x = <<x>>$，$b = <<b>>$。
    某同学的反向传播过程如下，其中有一处错误。

    1. $\partial L / \partial s = <<ds>>$
    2. $\partial L / \partial r = <<dr>>$
    3. $\partial L / \partial q = <<dq>>$
    4. $\partial L / \partial w = <<dw>>$
steps:
  true_dr: backprop.reciprocal(r, k)
parts:
  wrong:
    kind: choice
    ordered: true
    ask:
      en: Which is the first wrong line?
      zh: 最先出错的是哪一行？
    options:
      line1: {en: Line 1, zh: 第 1 行}
      line2: {en: Line 2, zh: 第 2 行}
      line3: {en: Line 3, zh: 第 3 行}
      line4: {en: Line 4, zh: 第 4 行}
    answer: '[line1, line2, line3, line4][faulty - 1]'
    solution:
      en: |
        With $r = <<r>>$, the four gradients are $<<k>>$, $-<<k>> / <<r>>^2 = <<true_dr>>$, $<<true_dr>>$ and
        $<<true_dr * x>>$. Line <<faulty>> is the first to differ.
      zh: |
        由 $r = <<r>>$，四个梯度依次为 $<<k>>$，$-<<k>> / <<r>>^2 = <<true_dr>>$，$<<true_dr>>$，$<<true_dr * x>>$。
        最先与之不符的是第 <<faulty>> 行。
  result:
    kind: number
    ask:
      en: Find the right value of $\partial L / \partial w$.
      zh: 求 $\partial L / \partial w$ 的正确值。
    answer: true_dr * x
    solution: $\frac{\partial L}{\partial w} = \frac{\partial L}{\partial q} \cdot x = <<true_dr>> \cdot <<x>> = <<answer>>$
mistakes:
  wrong-line-not-mended:
    result: dw
