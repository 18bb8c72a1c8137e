topic: 8.generation
shows: [rnn-structure, one-hot-input]
given:
  k: {between: [0, 2]}
  Wxh: {between: [-1, 1], step: 0.5, except: [0], shape: [2, 4]}
  carried: {between: [-0.4, 0.4], step: 0.1, except: [0], shape: [2]}
  Why: {between: [-2, 2], shape: [4, 2]}
  x: losses.one_hot(k, 4)
  target: k + 1
text:
  en: |
    A character RNN has the alphabet (h, e, l, o), numbered 1 to 4 in that order. It computes
    $h_t = \tanh(W_{hh} h_{t-1} + W_{xh} x_t)$ and the scores $y_t = W_{hy} h_t$, where $x_t$ is a one-hot column.
    It now reads character number <<k + 1>>, and the correct next character is number <<target + 1>>.
    $$W_{hh} h_{t-1} = <<show.column(carried)>>, \quad W_{xh} = <<Wxh>>, \quad W_{hy} = <<Why>>$$
  zh: |
    字符级 RNN 的字母表为 (h, e, l, o)，依次编号为 1 至 4。
    它按 $h_t = \tanh(W_{hh} h_{t-1} + W_{xh} x_t)$ 更新状态，得分为 $y_t = W_{hy} h_t$，其中 $x_t$ 是独热列向量。
    当前读入第 <<k + 1>> 号字符，正确的下一个字符是第 <<target + 1>> 号。
    $$W_{hh} h_{t-1} = <<show.column(carried)>>, \quad W_{xh} = <<Wxh>>, \quad W_{hy} = <<Why>>$$
steps:
  scores:
    value: Why @ h
    solution: $y_t = W_{hy} h_t = <<scores>>$
parts:
  h:
    kind: matrix
    places: 3
    ask: {en: Find $h_t$., zh: 求 $h_t$。}
    answer: tanh(carried + Wxh @ x)
    solution:
      en: |
        The one-hot input picks column <<k + 1>> of $W_{xh}$, so
        $h_t = \tanh(<<carried>> + <<Wxh @ x>>) = <<answer>>$.
      zh: 独热输入选出 $W_{xh}$ 的第 <<k + 1>> 列，故 $h_t = \tanh(<<carried>> + <<Wxh @ x>>) = <<answer>>$。
  p:
    kind: number
    places: 3
    ask:
      en: The next character is sampled from the softmax of the scores. What is the probability of the correct one?
      zh: 下一个字符按得分的 softmax 分布采样。采到正确字符的概率是多少？
    answer: softmax(scores)[target]
    solution: $p = <<exp(scores[target])>> / (<<show.sum(exp(scores))>>) = <<answer>>$
  loss:
    kind: number
    places: 2
    points: 1
    ask:
      en: Find this step's cross-entropy loss, with the natural logarithm.
      zh: 求这一步的交叉熵损失（取自然对数）。
    answer: -ln(p)
    solution: $L_t = -\ln <<p>> = <<answer>>$
mistakes:
  state-tanh-omitted:
    h: carried + Wxh @ x
  previous-state-ignored:
    h: tanh(Wxh @ x)
  log-base-ten:
    loss: -log10(p)
