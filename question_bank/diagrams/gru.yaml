title: {en: GRU cell, zh: GRU 单元}
size: [400, 198]
box: [34, 19]
ignore: [concat, linear]
decoys: [concat, relu, softmax]

types:
  update-gate:
    name: {en: Update gate (σ), zh: 更新门（σ）}
    symbol: $\sigma$
    words: update( gate)?|z( t| gate)?|更新门
    loose_words: 1 (minus )?z
    role: title
    kind_of: sigmoid
    fill: mid
  reset-gate:
    name: {en: Reset gate (σ), zh: 重置门（σ）}
    symbol: $\sigma$
    words: reset( gate)?|r( t| gate)?|重置门|复位门
    role: title
    kind_of: sigmoid
    fill: mid
  candidate:
    name: {en: Candidate (tanh), zh: 候选状态（tanh）}
    symbol: tanh
    words: cand(idate)?( hidden)?( state)?|h( t)? ~( t)?|~ h( t)?|候选(隐藏?)?(状态|值)?
    role: title
    kind_of: tanh
    strict: true
    fill: mid
  one-minus:
    name: {en: One minus, zh: 1 减去门值}
    symbol: $1-$
    words: ^1( z( t)?| x| σ| \( . \))?$|(one|1) minus( z)?|1 减|complement|取[补反]|minus|sub(tract(ion)?)?|⊖|相减|减法?
    forms: [[one-minus, one-minus]]

frames:
  - corners: [44, 8, 356, 174]

nodes:
  h-old: {type: previous-hidden, at: [18, 28]}
  x: {type: input, at: [92, 189], label: $x_t$}
  join: {type: concat, at: [92, 142], size: [38, 17], blank: false}  # a sum of two products would do too
  update: {type: update-gate, at: [134, 114], note: {text: $z_t$, at: [-9, -42]}}
  reset: {type: reset-gate, at: [190, 114], note: {text: $r_t$, at: [32, 8]}}
  filter: {type: multiply, at: [250, 114]}
  candidate: {type: candidate, at: [320, 114], note: {text: '$\tilde{h}_t$', at: [11, -23]}}
  keep: {type: multiply, at: [134, 28]}
  rest: {type: one-minus, at: [220, 60]}
  write: {type: multiply, at: [320, 60]}
  sum: {type: add, at: [320, 28]}
  h-new: {type: hidden, at: [386, 28], size: [20, 16]}

rubric:
  - id: inputs
    points: 3
    name: {en: What the gates read, zh: 各个门的输入}
    text:
      en: The gates read both $h_{t-1}$ and $x_t$.
      zh: 两个门同时读取 $h_{t-1}$ 和 $x_t$。
    edges: [h-old -> join x=56 y=142, x -> join]
  - id: update-gate
    name: {en: The layer that gives $z_t$, zh: 产生 $z_t$ 的层}
    text:
      en: The update gate $z_t$ is a sigmoid layer.
      zh: 更新门 $z_t$ 是一个 sigmoid 层。
    edges: [join -> update x=134]
  - id: reset-gate
    name: {en: The layer that gives $r_t$, zh: 产生 $r_t$ 的层}
    text:
      en: The reset gate $r_t$ is a sigmoid layer.
      zh: 重置门 $r_t$ 是一个 sigmoid 层。
    edges: [join -> reset x=190]
  - id: reset
    name: {en: 'How $r_t$ acts on $h_{t-1}$', zh: '$r_t$ 作用于 $h_{t-1}$ 的方式'}
    text:
      en: The reset gate multiplies $h_{t-1}$.
      zh: 重置门与 $h_{t-1}$ 逐元素相乘。
    edges: [reset -> filter, h-old -> filter x=56 y=88 x=250]
  - id: candidate
    name: {en: 'The layer that gives $\tilde{h}_t$', zh: '产生 $\tilde{h}_t$ 的层'}
    text:
      en: The candidate is a tanh layer on $x_t$ and the reset state.
      zh: 候选状态是作用于 $x_t$ 和重置后状态的 tanh 层。
    edges: [filter -> candidate, x -> candidate y=163 x=320]
  - id: keep
    name: {en: 'How $z_t$ acts on $h_{t-1}$', zh: '$z_t$ 作用于 $h_{t-1}$ 的方式'}
    text:
      en: $h_{t-1}$ is multiplied by $z_t$.
      zh: $h_{t-1}$ 与 $z_t$ 逐元素相乘。
    edges: [h-old -> keep, update -> keep]
  - id: write
    name: {en: 'How $z_t$ acts on $\tilde{h}_t$', zh: '$z_t$ 作用于 $\tilde{h}_t$ 的方式'}
    text:
      en: The candidate is multiplied by $1 - z_t$.
      zh: 候选状态与 $1 - z_t$ 逐元素相乘。
    edges: [update -> rest y=60, rest -> write, candidate -> write]
  - id: sum
    name: {en: The last step towards $h_t$, zh: 得到 $h_t$ 的最后一步}
    text:
      en: The two products are added to give $h_t$.
      zh: 两个乘积相加得到 $h_t$。
    edges: [keep -> sum, write -> sum, sum -> h-new]

errors:
  tanh-update:
    item: update-gate
    retype: {update: tanh}
    text:
      en: The update gate uses tanh. A gate needs a sigmoid.
      zh: 更新门误用了 tanh，门须用 sigmoid。
  tanh-reset:
    item: reset-gate
    retype: {reset: tanh}
    text:
      en: The reset gate uses tanh. A gate needs a sigmoid.
      zh: 重置门误用了 tanh，门须用 sigmoid。
  added-reset:
    item: reset
    retype: {filter: add}
    text:
      en: $r_t$ is added to $h_{t-1}$. It should multiply it.
      zh: 图中把 $r_t$ 与 $h_{t-1}$ 相加了，应当逐元素相乘。
  sigmoid-candidate:
    item: candidate
    retype: {candidate: sigmoid}
    text:
      en: The candidate uses a sigmoid. It needs tanh.
      zh: 候选状态误用了 sigmoid，应当用 tanh。
  multiplied-state:
    item: sum
    retype: {sum: multiply}
    text:
      en: The two shares are multiplied. They should be added.
      zh: 图中把两部分相乘了，应当相加。

reasons:
  update-gate:
    en: It gives $z_t$, which shares $h_t$ out between the old state and the candidate.
    zh: 它给出 $z_t$，决定旧状态和候选状态在 $h_t$ 中各占多少。
  reset-gate:
    en: It gives $r_t$, which scales $h_{t-1}$ before the candidate reads it.
    zh: 它给出 $r_t$，在候选状态读取 $h_{t-1}$ 之前对其缩放。
  candidate:
    en: It reads $x_t$ and $r_t \odot h_{t-1}$, and gives $\tilde{h}_t$.
    zh: 它读取 $x_t$ 和 $r_t \odot h_{t-1}$，给出 $\tilde{h}_t$。
  multiply:
    en: A gate acts by scaling each element by a number between 0 and 1.
    zh: 门的作用是把每个元素乘以 0 到 1 之间的数。
  one-minus:
    en: The candidate gets the share that the old state doesn't, $1 - z_t$.
    zh: 旧状态占 $z_t$，候选状态占其余的 $1 - z_t$。
  add:
    en: $h_t$ is the sum of the old state's share and the candidate's.
    zh: $h_t$ 是旧状态的部分与候选状态的部分之和。
