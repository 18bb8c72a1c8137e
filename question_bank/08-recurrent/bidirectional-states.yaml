topic: 8.rnn-variants
shows: [bidirectional-outputs]
given:
  x: {for: t in 1..4, between: [-4, 4], except: [0]}
  wf: {one_of: [0.5, 2, -0.5]}
  wb: {one_of: [0.5, 2, -2]}
  v: {between: [-2, 3], except: [0], shape: [2], distinct: true}
  k: {between: [2, 3]}
require:
  - wf != wb
text:
  en: |
    A bidirectional RNN has one linear unit in each direction. Each starts from 0, and sets its state to $w$ times
    its previous state plus the input it is reading. The forward unit has $w = <<wf>>$ and the backward unit
    $w = <<wb>>$. The input is $(x_1, \dots, x_4) = (<<show.list(x)>>)$. After reading $x_t$, the forward state is
    $p_t$ and the backward state is $q_t$.
  zh: |
    某双向 RNN 的每个方向各有一个线性单元，初始状态均为 0，新状态等于 $w$ 乘以原状态再加上当前读入的输入。
    正向单元的 $w = <<wf>>$，反向单元的 $w = <<wb>>$。输入为 $(x_1, \dots, x_4) = (<<show.list(x)>>)$。
    记读入 $x_t$ 后正向、反向单元的状态分别为 $p_t$、$q_t$。
steps:
  p:
    for: t in 1..3
    start: 0
    value: wf * p[t - 1] + x[t]
    solution: $p_<<t>> = <<wf>> \cdot <<p[t - 1]>> + <<x[t]>> = <<p[t]>>$
  q:
    for: t in 4..2
    start: 0
    value: wb * q[t + 1] + x[t]
    solution: $q_<<t>> = <<wb>> \cdot <<q[t + 1]>> + <<x[t]>> = <<q[t]>>$
parts:
  pair:
    kind: matrix
    points: 3
    ask:
      en: Find $(p_<<k>>, q_<<k>>)$.
      zh: 求 $(p_<<k>>, q_<<k>>)$。
    answer: array([p[k], q[k]])
    solution: $(p_<<k>>, q_<<k>>) = <<answer>>$
  y:
    kind: number
    points: 1
    ask:
      en: The output $y_t$ is the dot product of $(p_t, q_t)$ with $<<v>>$. Find $y_<<k>>$.
      zh: 输出 $y_t$ 是 $(p_t, q_t)$ 与 $<<v>>$ 的内积。求 $y_<<k>>$。
    answer: dot(v, pair)
    solution: $y_<<k>> = <<show.dot(v, pair)>> = <<answer>>$
mistakes:
  backward-rnn-run-forward:
    pair: array([p[k], sum([x[j] * wb**(k - j) for j in range(1, k + 1)])])
  backward-states-misaligned:
    pair: array([p[k], q[5 - k]])
