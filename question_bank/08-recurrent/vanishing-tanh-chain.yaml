topic: 8.vanishing
shows: rnn-structure
tests: rnn-jacobian
given:
  w: {one_of: [1.1, 1.2, 1.5]}
  h: {for: t in 1..4, one_of: [-0.9, -0.8, -0.6, -0.5, 0.5, 0.6, 0.8, 0.9]}
  s: {one_of: [0.7, 0.8, 0.9]}
  limit: {one_of: [0.01, 0.001]}
require:
  - 0.1 < ceil(ratio) - ratio < 0.9
  - reach != ceil(ln(limit) / ln(1 - s**2))
  - abs(h[1]) != abs(h[4])
text:
  en: |
    A scalar RNN computes $h_t = \tanh(w h_{t-1} + u x_t)$, with $w = <<w>>$. On one sequence its states are
    $(h_1, \dots, h_4) = (<<show.list(h)>>)$.
  zh: |
    标量 RNN 按 $h_t = \tanh(w h_{t-1} + u x_t)$ 计算，其中 $w = <<w>>$。在某个序列上，
    其状态为 $(h_1, \dots, h_4) = (<<show.list(h)>>)$。
steps:
  local:
    for: t in 2..4
    value: recurrent.jacobian(h[t], w)
    solution: $\partial h_<<t>> / \partial h_<<t - 1>> = (1 - <<h[t]>>^2) \cdot <<w>> = <<local[t]>>$
  rate: w * (1 - s**2)
  ratio: ln(limit) / ln(rate)
parts:
  last:
    kind: number
    places: 3
    points: 1
    ask: {en: Find $\partial h_4 / \partial h_3$., zh: 求 $\partial h_4 / \partial h_3$。}
    answer: local[4]
  chain:
    kind: number
    figures: 3
    ask: {en: Find $\partial h_4 / \partial h_1$., zh: 求 $\partial h_4 / \partial h_1$。}
    answer: prod(local)
    solution: $\partial h_4 / \partial h_1 = <<show.product(local)>> = <<answer>>$
  reach:
    kind: integer
    ask:
      en: |
        On another sequence, every state has $|h_t| = <<s>>$. What is the smallest $n$ for which
        $\partial h_{t+n} / \partial h_t < <<limit>>$?
      zh: |
        在另一个序列上，每个状态都满足 $|h_t| = <<s>>$。
        使 $\partial h_{t+n} / \partial h_t < <<limit>>$ 的最小的 $n$ 是多少？
    answer: ceil(ratio)
    solution:
      en: |
        Each factor is $<<w>> \cdot (1 - <<s>>^2) = <<rate>>$, so
        $n > \ln <<limit>> / \ln <<rate>> = <<show.fixed(ratio, 2)>>$ and $n = <<answer>>$. Saturation makes the
        gradient vanish although $w > 1$.
      zh: |
        每个因子为 $<<w>> \cdot (1 - <<s>>^2) = <<rate>>$，
        故 $n > \ln <<limit>> / \ln <<rate>> = <<show.fixed(ratio, 2)>>$，即 $n = <<answer>>$。尽管 $w > 1$，
        饱和仍使梯度消失。
mistakes:
  tanh-derivative-omitted:
    local: w
  recurrent-weight-omitted:
    local: 1 - h[t]**2
    rate: 1 - s**2
  step-factors-added:
    chain: sum(local)
  one-factor-too-many:
    chain: chain * w * (1 - h[1]**2)
  threshold-step-rounded-down:
    reach: reach - 1
