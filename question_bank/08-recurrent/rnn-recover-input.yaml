topic: 8.rnn-step
shows: rnn-structure
given:
  w: {one_of: [-0.8, -0.6, 0.6, 0.8, 1.2]}
  u: {one_of: [0.4, 0.5, 2]}
  old: {between: [-0.8, 0.8], step: 0.1, except: [0]}
  new: {one_of: [-0.8, -0.7, -0.6, -0.5, 0.5, 0.6, 0.7, 0.8, 0.9]}
require:
  - old != new
text:
  en: |
    A scalar RNN computes $z_t = w h_{t-1} + u x_t$ and $h_t = \tanh(z_t)$, with $w = <<w>>$ and $u = <<u>>$. In
    one step its state moves from $h_{t-1} = <<old>>$ to $h_t = <<new>>$. The inverse of tanh is
    $\frac{1}{2} \ln \frac{1 + h}{1 - h}$.
  zh: |
    标量 RNN 按 $z_t = w h_{t-1} + u x_t$、$h_t = \tanh(z_t)$ 计算，其中 $w = <<w>>$，$u = <<u>>$。某一步中，
    状态从 $h_{t-1} = <<old>>$ 变为 $h_t = <<new>>$。tanh 的反函数为 $\frac{1}{2} \ln \frac{1 + h}{1 - h}$。
parts:
  z:
    kind: number
    places: 3
    points: 1
    ask: {en: Find $z_t$., zh: 求 $z_t$。}
    answer: ln((1 + new) / (1 - new)) / 2
    solution: $z_t = \frac{1}{2} \ln \frac{1 + <<new>>}{1 - <<new>>} = <<answer>>$
  x:
    kind: number
    places: 2
    ask:
      en: Which input $x_t$ caused this step?
      zh: 这一步的输入 $x_t$ 是多少？
    answer: (z - w * old) / u
    solution: $x_t = (z_t - w h_{t-1}) / u = (<<z>> - <<w>> \cdot <<old>>) / <<u>> = <<answer>>$
  hold:
    kind: number
    places: 2
    ask:
      en: Which next input $x_{t+1}$ would leave the state unchanged?
      zh: 下一步的输入 $x_{t+1}$ 取何值时，状态保持不变？
    answer: (z - w * new) / u
    solution:
      en: |
        The same state needs the same $z$, so
        $x_{t+1} = (z_t - w h_t) / u = (<<z>> - <<w>> \cdot <<new>>) / <<u>> = <<answer>>$.
      zh: |
        状态不变要求 $z$ 不变，
        故 $x_{t+1} = (z_t - w h_t) / u = (<<z>> - <<w>> \cdot <<new>>) / <<u>> = <<answer>>$。
mistakes:
  tanh-not-inverted:
    z: new
  log-base-ten:
    z: log10((1 + new) / (1 - new)) / 2
  previous-state-ignored:
    w: 0
