topic: 8.bptt
shows: [rnn-structure, rnn-jacobian]
given:
  bad: {between: [1, 4]}
  w: {one_of: [-2, 2, 3, -3]}
  h0: {one_of: [-1, -0.5, 0.5]}
  h1: {one_of: [-0.5, 0.5, -0.6, 0.6]}
  h2: {one_of: [-0.8, -0.6, -0.5, 0.5, 0.6, 0.8]}
  g: {one_of: [-2, 2, 5]}
  a: g * (1 - h2 if bad == 1 else 1 - h2**2)
  b: a / w if bad == 2 else a * w
  c: b * (1 - h2**2 if bad == 3 else 1 - h1**2)
  d: a * h2 + c * h1 if bad == 4 else a * h1 + c * h0
require:
  - abs(h1) != abs(h2)
  - terminates(b, 3)
  - abs(d - dw) > 0.05
text:
  en: |
    A scalar RNN computes $z_t = w h_{t-1} + u x_t$ and $h_t = \tanh(z_t)$, with $w = <<w>>$. Its states are
    $h_0 = <<h0>>$, $h_1 = <<h1>>$ and $h_2 = <<h2>>$. Only step 2 has a loss, with
    $\partial L / \partial h_2 = <<g>>$. A student backpropagates through both steps and makes one error, which the
    later lines carry forward.

    1. $\partial L / \partial z_2 = <<a>>$
    2. $\partial L / \partial h_1 = <<b>>$
    3. $\partial L / \partial z_1 = <<c>>$
    4. $\partial L / \partial w = <<d>>$
  zh: |
    标量 RNN 按 $z_t = w h_{t-1} + u x_t$、$h_t = \tanh(z_t)$ 计算，其中 $w = <<w>>$，各状态为 $h_0 = <<h0>>$，
    $h_1 = <<h1>>$，$h_2 = <<h2>>$。只有第 2 步有损失，且 $\partial L / \partial h_2 = <<g>>$。
    某同学对这两步做反向传播，出了一处错误，其后各行沿用了错误的结果。

    1. $\partial L / \partial z_2 = <<a>>$
    2. $\partial L / \partial h_1 = <<b>>$
    3. $\partial L / \partial z_1 = <<c>>$
    4. $\partial L / \partial w = <<d>>$
steps:
  dz2: g * (1 - h2**2)
  dz1: dz2 * w * (1 - h1**2)
parts:
  line:
    kind: choice
    ordered: true
    ask:
      en: Which is the first wrong line?
      zh: 最先出错的是哪一行？
    options:
      one: {en: Line 1, zh: 第 1 行}
      two: {en: Line 2, zh: 第 2 行}
      three: {en: Line 3, zh: 第 3 行}
      four: {en: Line 4, zh: 第 4 行}
    answer: one if bad == 1 else two if bad == 2 else three if bad == 3 else four
    solution:
      en: |
        Lines 1 to 3 should be $<<g>> \cdot (1 - <<h2>>^2) = <<dz2>>$, $<<dz2>> \cdot <<w>> = <<dz2 * w>>$ and
        $<<dz2 * w>> \cdot (1 - <<h1>>^2) = <<dz1>>$. The working first goes wrong in line <<bad>>.
      zh: |
        前三行应依次为 $<<g>> \cdot (1 - <<h2>>^2) = <<dz2>>$，$<<dz2>> \cdot <<w>> = <<dz2 * w>>$，
        $<<dz2 * w>> \cdot (1 - <<h1>>^2) = <<dz1>>$。最先出错的是第 <<bad>> 行。
  dw:
    kind: number
    places: 3
    ask:
      en: Find the correct $\partial L / \partial w$.
      zh: 求正确的 $\partial L / \partial w$。
    answer: dz2 * h1 + dz1 * h0
    solution: $\frac{\partial L}{\partial z_2} h_1 + \frac{\partial L}{\partial z_1} h_0 = <<show.dot([dz2, dz1], [h1, h0])>> = <<answer>>$
mistakes:
  last-use-only:
    dw: dz2 * h1
  current-state-for-previous:
    dw: dz2 * h2 + dz1 * h1
