topic: 8.bptt
difficulty: 3
shows: rnn-structure
given:
  W: {between: [-2, 2], shape: [2, 2], distinct: true}
  old: {one_of: [-0.5, -0.2, 0.4, 0.5], shape: [2], distinct: true}
  new: {one_of: [-0.8, -0.6, -0.5, 0.5, 0.6, 0.8], shape: [2], distinct: true}
  g: {between: [-2, 3], except: [0], shape: [2]}
text:
  en: |
    One step of an RNN computes $z_t = W_{hh} h_{t-1} + W_{xh} x_t$ and $h_t = \tanh(z_t)$, on column vectors. Only
    this step has a loss. Its values are
    $$W_{hh} = <<W>>, \quad h_{t-1} = <<show.column(old)>>, \quad h_t = <<show.column(new)>>, \quad \frac{\partial L}{\partial h_t} = <<show.column(g)>>$$
  zh: |
    RNN 的某一步按 $z_t = W_{hh} h_{t-1} + W_{xh} x_t$、$h_t = \tanh(z_t)$ 计算，向量均为列向量，
    且只有这一步有损失。已知
    $$W_{hh} = <<W>>, \quad h_{t-1} = <<show.column(old)>>, \quad h_t = <<show.column(new)>>, \quad \frac{\partial L}{\partial h_t} = <<show.column(g)>>$$
parts:
  dz:
    kind: matrix
    ask: {en: Find $\partial L / \partial z_t$., zh: 求 $\partial L / \partial z_t$。}
    answer: g * (1 - new**2)
    solution: $\delta = \frac{\partial L}{\partial h_t} \odot (1 - h_t^2) = <<g>> \odot <<1 - new**2>> = <<answer>>$
  dh:
    kind: matrix
    ask:
      en: Find $\partial L / \partial h_{t-1}$.
      zh: 求 $\partial L / \partial h_{t-1}$。
    answer: W.T @ dz
    solution: $W_{hh}^\top \delta = <<W.T>> <<show.column(dz)>> = <<answer>>$
  dW:
    kind: matrix
    ask:
      en: Find this step's term of $\partial L / \partial W_{hh}$ (holding $h_{t-1}$ fixed), laid out like $W_{hh}$.
      zh: 求这一步对 $\partial L / \partial W_{hh}$ 的贡献（$h_{t-1}$ 视为常数），元素排列与 $W_{hh}$ 一致。
    answer: outer(dz, old)
    solution: $\delta\, h_{t-1}^\top = <<show.column(dz)>> <<reshape(old, 1, 2)>> = <<answer>>$
mistakes:
  tanh-derivative-omitted:
    dz: g
  bptt-transpose-omitted:
    dh: W @ dz
  bptt-outer-reversed:
    dW: outer(old, dz)
  current-state-for-previous:
    dW: outer(dz, new)
