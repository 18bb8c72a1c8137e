topic: 8.rnn-variants
shows: [gru-structure, gate-count]
given:
  U: {between: [-2, 2], except: [0], shape: [2, 2]}
  h0: {one_of: [-0.8, -0.5, 0.5, 0.6], shape: [2], distinct: true}
  r: {one_of: [0.2, 0.5, 0.8], shape: [2], distinct: true}
  z: {one_of: [0.1, 0.2, 0.3, 0.7, 0.8], shape: [2], distinct: true}
  drive: {between: [-0.5, 0.5], step: 0.1, except: [0], shape: [2]}
require:
  - abs(a) <= 1.6
text:
  en: |
    A GRU with two units computes $a = W x_t + U (r \odot h_{t-1})$, $\tilde{h} = \tanh(a)$ and
    $h_t = z \odot h_{t-1} + (1 - z) \odot \tilde{h}$, on column vectors. At this step the gates are $r = <<r>>$
    and $z = <<z>>$, and
    $$U = <<U>>, \quad W x_t = <<show.column(drive)>>, \quad h_{t-1} = <<show.column(h0)>>$$
  zh: |
    含两个单元的 GRU 按 $a = W x_t + U (r \odot h_{t-1})$、$\tilde{h} = \tanh(a)$、$h_t = z \odot h_{t-1} + (1 - z) \odot \tilde{h}$ 计算，
    向量均为列向量。这一步中两个门的值为 $r = <<r>>$，$z = <<z>>$，且
    $$U = <<U>>, \quad W x_t = <<show.column(drive)>>, \quad h_{t-1} = <<show.column(h0)>>$$
steps:
  candidate:
    value: tanh(a)
    solution: $\tilde{h} = \tanh(a) = <<candidate>>$
parts:
  a:
    kind: matrix
    ask: {en: Find $a$., zh: 求 $a$。}
    answer: drive + U @ (r * h0)
    solution: $a = W x_t + U (r \odot h_{t-1}) = <<show.column(drive)>> + <<U>> <<show.column(r * h0)>> = <<answer>>$
  h:
    kind: matrix
    places: 3
    ask: {en: Find $h_t$., zh: 求 $h_t$。}
    answer: recurrent.gru_blend(z, h0, candidate)
    solution: $h_t = z \odot h_{t-1} + (1 - z) \odot \tilde{h} = <<z * h0>> + <<1 - z>> \odot <<candidate>> = <<answer>>$
mistakes:
  gru-reset-after-matrix:
    a: drive + r * (U @ h0)
  gru-reset-skipped:
    a: drive + U @ h0
  gru-update-swapped:
    z: 1 - z
