topic: 8.lstm-gradient
difficulty: 3
shows: [lstm-equations, lstm-structure, lstm-cell-path, lstm-gate-roles, gate-count]
given:
  f: {one_of: [0.4, 0.6, 0.7, 0.8]}
  i: {one_of: [0.2, 0.3, 0.5, 0.9]}
  o: {one_of: [0.5, 0.6, 0.8]}
  g: {one_of: [-0.8, -0.5, 0.5, 0.6]}
  c0: {one_of: [-1.5, -1, 1.2, 1.5]}
  dh: {one_of: [-3, -2, 2, 3]}
  later: {one_of: [-1, -0.5, 0.5, 1]}
require:
  - 0.4 <= abs(c) <= 1.3
  - distinct([f, i, o])
text:
  en: |
    An LSTM with one unit computes $C_t = f C_{t-1} + i \tilde{C}$ and $h_t = o \tanh(C_t)$, where
    $f = \sigma(a_f)$ and $\tilde{C} = \tanh(a_C)$. At this step $f = <<f>>$, $i = <<i>>$, $o = <<o>>$,
    $\tilde{C} = <<g>>$ and $C_{t-1} = <<c0>>$. The total gradient at $h_t$ is $<<dh>>$, and a gradient of
    $<<later>>$ reaches $C_t$ directly from $C_{t+1}$.
  zh: |
    只有一个单元的 LSTM 按 $C_t = f C_{t-1} + i \tilde{C}$、$h_t = o \tanh(C_t)$ 计算，其中 $f = \sigma(a_f)$，
    $\tilde{C} = \tanh(a_C)$。这一步中 $f = <<f>>$，$i = <<i>>$，$o = <<o>>$，$\tilde{C} = <<g>>$，
    $C_{t-1} = <<c0>>$。$h_t$ 处的总梯度为 $<<dh>>$，另有从 $C_{t+1}$ 直接传到 $C_t$ 的梯度 $<<later>>$。
steps:
  c:
    value: recurrent.lstm_cell(f, c0, i, g)
    solution: $C_t = <<show.dot([f, i], [c0, g])>> = <<c>>$
  slope:
    value: activation.tanh_grad(c)
    solution: $1 - \tanh^2 C_t = 1 - <<tanh(c)>>^2 = <<slope>>$
parts:
  dc:
    kind: number
    places: 3
    points: 3
    ask:
      en: Find the total gradient $\partial L / \partial C_t$.
      zh: 求总梯度 $\partial L / \partial C_t$。
    answer: later + dh * o * slope
    solution:
      en: |
        The two paths add, so
        $\frac{\partial L}{\partial C_t} = <<later>> + <<dh>> \cdot <<o>> \cdot <<slope>> = <<answer>>$.
      zh: 两条路径的梯度相加：$\frac{\partial L}{\partial C_t} = <<later>> + <<dh>> \cdot <<o>> \cdot <<slope>> = <<answer>>$。
  daf:
    kind: number
    places: 3
    ask: {en: Find $\partial L / \partial a_f$., zh: 求 $\partial L / \partial a_f$。}
    answer: dc * c0 * f * (1 - f)
    solution: $\frac{\partial L}{\partial C_t}\, C_{t-1} f (1 - f) = <<show.product([dc, c0, f, 1 - f])>> = <<answer>>$
  dac:
    kind: number
    places: 3
    ask: {en: Find $\partial L / \partial a_C$., zh: 求 $\partial L / \partial a_C$。}
    answer: dc * i * (1 - g**2)
    solution: $\frac{\partial L}{\partial C_t}\, i (1 - \tilde{C}^2) = <<dc>> \cdot <<i>> \cdot (1 - <<g>>^2) = <<answer>>$
mistakes:
  later-gradient-ignored:
    later: 0
  tanh-derivative-omitted:
    slope: 1
    dac: dc * i
  gate-derivative-omitted:
    daf: dc * c0
  current-state-for-previous:
    daf: dc * c * f * (1 - f)
