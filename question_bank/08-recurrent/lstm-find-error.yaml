topic: 8.lstm-step
shows: gate-count
tests: lstm-equations
given:
  bad: {between: [1, 4]}
  af: {one_of: [0.5, 1, 1.5, 2]}
  ag: {one_of: [-0.5, 0.4, 1.5, 2]}
  i: {one_of: [0.2, 0.3, 0.4]}
  o: {one_of: [0.5, 0.6, 0.8, 0.9]}
  c0: {one_of: [-2, 1.5, 2]}
  f_shown: round(tanh(af) if bad == 1 else sigmoid(af), 3)
  g_shown: round(sigmoid(ag) if bad == 2 else tanh(ag), 3)
  c_shown: round(i * c0 + f_shown * g_shown if bad == 3 else f_shown * c0 + i * g_shown, 3)
  h_shown: round(o * c_shown if bad == 4 else o * tanh(c_shown), 3)
require:
  - abs(h_shown - h) > 0.008
text:
  en: |
    A standard LSTM with one unit has $C_{t-1} = <<c0>>$, input gate $i_t = <<i>>$ and output gate $o_t = <<o>>$.
    Before their activations, the forget gate's weighted sum is $<<af>>$ and the candidate's is $<<ag>>$. A student
    makes one error, which the later lines carry forward. Rounding in the last digit is not an error.

    1. $f_t = <<show.fixed(f_shown, 3)>>$
    2. $\tilde{C}_t = <<show.fixed(g_shown, 3)>>$
    3. $C_t = <<show.fixed(c_shown, 3)>>$
    4. $h_t = <<show.fixed(h_shown, 3)>>$
  zh: |
    只有一个单元的标准 LSTM 中，$C_{t-1} = <<c0>>$，输入门 $i_t = <<i>>$，输出门 $o_t = <<o>>$。经过激活函数之前，
    遗忘门的加权和为 $<<af>>$，候选状态的加权和为 $<<ag>>$。某同学的计算出了一处错误，其后各行沿用了错误的结果。
    末位的舍入差异不算错误。

    1. $f_t = <<show.fixed(f_shown, 3)>>$
    2. $\tilde{C}_t = <<show.fixed(g_shown, 3)>>$
    3. $C_t = <<show.fixed(c_shown, 3)>>$
    4. $h_t = <<show.fixed(h_shown, 3)>>$
steps:
  f: sigmoid(af)
  g: tanh(ag)
  c: recurrent.lstm_cell(f, c0, i, g)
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
        Lines 1 to 3 should be $\sigma(<<af>>) = <<f>>$, $\tanh(<<ag>>) = <<g>>$ and
        $<<show.dot([f, i], [c0, g])>> = <<c>>$. The working first goes wrong in line <<bad>>.
      zh: |
        前三行应依次为 $\sigma(<<af>>) = <<f>>$，$\tanh(<<ag>>) = <<g>>$，$<<show.dot([f, i], [c0, g])>> = <<c>>$。
        最先出错的是第 <<bad>> 行。
  h:
    kind: number
    places: 3
    ask: {en: Find the correct $h_t$., zh: 求正确的 $h_t$。}
    answer: recurrent.lstm_hidden(o, c)
    solution: $h_t = o_t \tanh(C_t) = <<o>> \cdot \tanh(<<c>>) = <<answer>>$
mistakes:
  candidate-sigmoid:
    g: sigmoid(ag)
  forget-input-swapped:
    c: i * c0 + f * g
  lstm-output-tanh-omitted:
    h: o * c
