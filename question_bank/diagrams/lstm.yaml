title: {en: LSTM cell, zh: LSTM 单元}
size: [400, 182]
box: [34, 19]
ignore: [concat, linear]
decoys: [concat, relu, softmax]

types:
  previous-cell:
    name: {en: Previous cell state, zh: 上一步的细胞状态}
    symbol: $C_{t-1}$
    words: c (t m? 1|prev(ious)?|old|in|0)|(prev(ious)?|old|last) (c|cell( state)?|memory)|cell( state)? (prev|t 1)|((?<![当目])[上前]一?个?(时刻|时间步|步)|旧)的?((细胞|单元|记忆元?)状态|记忆(元|单元|细胞)?)
    role: value
    kind_of: cell
    shape: text
  cell:
    name: {en: New cell state, zh: 新的细胞状态}
    symbol: $C_t$
    words: c( t \+ 1| t| next| new| out)?|cell( state)?|(long term )?memory( cell)?|长期记忆|(细胞|单元|记忆元?)状态|记忆(元|单元|细胞)?
    role: value
    strict: true
    absorbs: [output]
    shape: text
  forget-gate:
    name: {en: Forget gate (σ), zh: 遗忘门（σ）}
    symbol: $\sigma$
    words: forget( gate)?|f( t| gate)?|遗忘门?|忘记门
    role: title
    kind_of: sigmoid
    fill: mid
  input-gate:
    name: {en: Input gate (σ), zh: 输入门（σ）}
    symbol: $\sigma$
    words: (input|in|update) gate|i( t| gate)?|输入门|更新门
    role: title
    kind_of: sigmoid
    fill: mid
  output-gate:
    name: {en: Output gate (σ), zh: 输出门（σ）}
    symbol: $\sigma$
    words: out(put)? gate|o( t| gate)?|输出门
    role: title
    kind_of: sigmoid
    fill: mid
  candidate:
    name: {en: Candidate (tanh), zh: 候选状态（tanh）}
    symbol: tanh
    words: (cell )?cand(idate)?( cell| memory)?( state)?|c( t)? ~( t)?|~ c( t)?|g( t)?|候选(细胞|单元|记忆元?)?(状态|值)?
    role: title
    kind_of: tanh
    strict: true
    fill: mid

frames:
  - corners: [52, 8, 348, 152]
nodes:
  c-old: {type: previous-cell, at: [18, 28]}
  h-old: {type: previous-hidden, at: [18, 134]}
  x: {type: input, at: [82, 172], label: $x_t$}
  join: {type: concat, at: [82, 134], size: [38, 17], blank: false}  # a sum of two products would do too
  forget: {type: forget-gate, at: [118, 102], note: {text: $f_t$, at: [-9, -19]}}
  input: {type: input-gate, at: [164, 102], note: {text: $i_t$, at: [-9, -19]}}
  candidate: {type: candidate, at: [210, 102], note: {text: '$\tilde{C}_t$', at: [12, -18]}}
  output: {type: output-gate, at: [256, 102], note: {text: $o_t$, at: [26, -8]}}
  keep: {type: multiply, at: [118, 28]}
  write: {type: multiply, at: [210, 64]}
  sum: {type: add, at: [210, 28]}
  squash: {type: tanh, at: [310, 62]}
  read: {type: multiply, at: [310, 102]}
  c-new: {type: cell, at: [384, 28], size: [20, 16]}
  h-new: {type: hidden, at: [384, 134], size: [20, 16]}

rubric:
  - id: inputs
    points: 4
    name: {en: What the gates read, zh: 各个门的输入}
    text:
      en: The gates read both $h_{t-1}$ and $x_t$, concatenated or one by one.
      zh: 各个门同时读取 $h_{t-1}$ 和 $x_t$（拼接或分别送入均可）。
    edges: [h-old -> join, x -> join]
  - id: forget-gate
    name: {en: The layer that gives $f_t$, zh: 产生 $f_t$ 的层}
    text:
      en: The forget gate $f_t$ is a sigmoid layer.
      zh: 遗忘门 $f_t$ 是一个 sigmoid 层。
    edges: [join -> forget x=118]
  - id: input-gate
    name: {en: The layer that gives $i_t$, zh: 产生 $i_t$ 的层}
    text:
      en: The input gate $i_t$ is a sigmoid layer.
      zh: 输入门 $i_t$ 是一个 sigmoid 层。
    edges: [join -> input x=164]
  - id: candidate
    name: {en: 'The layer that gives $\tilde{C}_t$', zh: '产生 $\tilde{C}_t$ 的层'}
    text:
      en: The candidate $\tilde{C}_t$ is a tanh layer.
      zh: 候选状态 $\tilde{C}_t$ 是一个 tanh 层。
    edges: [join -> candidate x=210]
  - id: output-gate
    name: {en: The layer that gives $o_t$, zh: 产生 $o_t$ 的层}
    text:
      en: The output gate $o_t$ is a sigmoid layer.
      zh: 输出门 $o_t$ 是一个 sigmoid 层。
    edges: [join -> output x=256]
  - id: keep
    points: 2
    name: {en: 'How $f_t$ acts on $C_{t-1}$', zh: '$f_t$ 作用于 $C_{t-1}$ 的方式'}
    text:
      en: $C_{t-1}$ is multiplied by the forget gate.
      zh: $C_{t-1}$ 与遗忘门逐元素相乘。
    edges: [c-old -> keep, forget -> keep]
  - id: write
    name: {en: 'How $i_t$ acts on $\tilde{C}_t$', zh: '$i_t$ 作用于 $\tilde{C}_t$ 的方式'}
    text:
      en: The candidate is multiplied by the input gate.
      zh: 候选状态与输入门逐元素相乘。
    edges: [input -> write y=64, candidate -> write]
  - id: cell
    points: 2
    name: {en: The last step towards $C_t$, zh: 得到 $C_t$ 的最后一步}
    text:
      en: The two products are added to give $C_t$.
      zh: 两个乘积相加得到 $C_t$。
    edges: [keep -> sum, write -> sum, sum -> c-new]
  - id: squash
    name: {en: The branch off the cell line, zh: 从细胞状态引出的支路}
    text:
      en: The new cell state goes through tanh on its way to $h_t$.
      zh: 新的细胞状态经过 tanh 后用于计算 $h_t$。
    edges: [sum -> squash x=310]
  - id: hidden
    name:
      en: The operation in the circle that $o_t$ enters
      zh: $o_t$ 所进入的圆圈中的运算
    text:
      en: $\tanh(C_t)$ is multiplied by the output gate to give $h_t$.
      zh: $\tanh(C_t)$ 与输出门逐元素相乘得到 $h_t$。
    edges: [squash -> read, output -> read, read -> h-new y=134]

errors:
  tanh-forget:
    item: forget-gate
    retype: {forget: tanh}
    text:
      en: The forget gate uses tanh. A gate needs a sigmoid, whose values lie between 0 and 1.
      zh: 遗忘门误用了 tanh。门的取值应在 0 到 1 之间，须用 sigmoid。
  tanh-input:
    item: input-gate
    retype: {input: tanh}
    text:
      en: The input gate uses tanh. A gate needs a sigmoid, whose values lie between 0 and 1.
      zh: 输入门误用了 tanh。门的取值应在 0 到 1 之间，须用 sigmoid。
  sigmoid-candidate:
    item: candidate
    retype: {candidate: sigmoid}
    text:
      en: The candidate uses a sigmoid. It needs tanh, so that it can lower the cell state as well as raise it.
      zh: 候选状态误用了 sigmoid。应当用 tanh，使写入的内容既能增大也能减小细胞状态。
  tanh-output:
    item: output-gate
    retype: {output: tanh}
    text:
      en: The output gate uses tanh. A gate needs a sigmoid, whose values lie between 0 and 1.
      zh: 输出门误用了 tanh。门的取值应在 0 到 1 之间，须用 sigmoid。
  added-forget:
    item: keep
    retype: {keep: add}
    text:
      en: $f_t$ is added to $C_{t-1}$. It should multiply it.
      zh: 图中把 $f_t$ 与 $C_{t-1}$ 相加了，应当逐元素相乘。
  added-input:
    item: write
    retype: {write: add}
    text:
      en: $i_t$ is added to the candidate. It should multiply it.
      zh: 图中把 $i_t$ 与候选状态相加了，应当逐元素相乘。
  multiplied-cell:
    item: cell
    retype: {sum: multiply}
    text:
      en: What is kept and what is written are multiplied. They should be added.
      zh: 图中把保留的部分与写入的部分相乘了，应当相加。
  no-squash:
    item: squash
    retype: {squash: wire}
    text:
      en: The tanh between $C_t$ and the output gate's product is missing.
      zh: $C_t$ 与输出门相乘之前缺少 tanh。
  added-output:
    item: hidden
    retype: {read: add}
    text:
      en: $o_t$ is added to $\tanh(C_t)$. It should multiply it.
      zh: 图中把 $o_t$ 与 $\tanh(C_t)$ 相加了，应当逐元素相乘。

reasons:
  forget-gate:
    en: It multiplies $C_{t-1}$, and so decides how much of the old cell state is kept.
    zh: 它与 $C_{t-1}$ 相乘，决定保留多少旧的细胞状态。
  input-gate:
    en: It multiplies the candidate, and so decides how much is written to the cell.
    zh: 它与候选状态相乘，决定向细胞写入多少。
  output-gate:
    en: It multiplies $\tanh(C_t)$, and so decides how much of the cell shows in $h_t$.
    zh: 它与 $\tanh(C_t)$ 相乘，决定细胞状态有多少输出到 $h_t$。
  candidate:
    en: It is the new content, between −1 and 1, that the input gate lets into the cell.
    zh: 它是取值在 −1 到 1 之间的新内容，经输入门写入细胞。
  multiply:
    en: A gate acts by scaling each element by a number between 0 and 1.
    zh: 门的作用是把每个元素乘以 0 到 1 之间的数。
  add:
    en: What is kept and what is written are summed, as $C_t = f_t \odot C_{t-1} + i_t \odot \tilde{C}_t$.
    zh: 保留的部分与写入的部分相加：$C_t = f_t \odot C_{t-1} + i_t \odot \tilde{C}_t$。
  tanh:
    en: The cell state is squashed before it is read, as $h_t = o_t \odot \tanh(C_t)$.
    zh: 细胞状态先压缩再输出：$h_t = o_t \odot \tanh(C_t)$。
