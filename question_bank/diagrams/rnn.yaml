title: {en: Unrolled RNN, zh: 按时间展开的 RNN}
size: [310, 150]
box: [38, 24]
ignore: [linear, concat, add, multiply, softmax]
decoys: [cell-state, loss]

types:
  cell:
    name: {en: Recurrent cell, zh: 循环单元}
    words: tanh|rnn( cell)?|(recurrent )?cell|f w|循环单元|隐藏层
  state:
    name: {en: Hidden state, zh: 隐藏状态}
    words: (h|hidden( state)?)( t \+ [12]| t [12]| t| [1-9]| prev| next)?|隐藏?状态
    role: title
    kind_of: cell
    fill: mid
  initial:
    name: {en: Initial state, zh: 初始状态}
    words: h (0|init)|init(ial)?( hidden)?( state)?|初始(隐藏?)?状态
    kind_of: state
  step-input:
    name: {en: Input, zh: 输入}
    words: (x|input)( t \+ [12]| t [12]| t| \d| prev| next)?|输入
    shape: circle
  step-output:
    name: {en: Output, zh: 输出}
    words: (y|o|output)( t \+ [12]| t [12]| t| \d| prev| next)?|输出
    shape: circle
    fill: light
  input-weights: {name: '$W_{xh}$', words: w (xh|hx|x), role: port}
  state-weights: {name: '$W_{hh}$', words: w hh, role: port}
  output-weights: {name: '$W_{hy}$', words: w (hy|yh|y), role: port}
  # Only offered as wrong labels, so a typed answer has no words for them.
  cell-state: {name: {en: Cell state, zh: 细胞状态}, role: remark}
  loss: {name: {en: Loss, zh: 损失}, role: remark}

nodes:
  h0: {type: initial, at: [22, 75], label: $h_0$, blank: false}
  x1: {type: step-input, at: [106, 135], label: $x_1$, size: [24, 24]}
  h1: {type: state, at: [106, 75], label: $h_1$}
  y1: {type: step-output, at: [106, 15], label: $y_1$, size: [24, 24]}
  x2: {type: step-input, at: [190, 135], label: $x_2$, size: [24, 24]}
  h2: {type: state, at: [190, 75], label: $h_2$}
  y2: {type: step-output, at: [190, 15], label: $y_2$, size: [24, 24]}
  x3: {type: step-input, at: [274, 135], label: $x_3$, size: [24, 24]}
  h3: {type: state, at: [274, 75], label: $h_3$}
  y3: {type: step-output, at: [274, 15], label: $y_3$, size: [24, 24]}

rubric:
  - id: start
    name:
      en: The arrow between $h_0$ and $h_1$
      zh: $h_0$ 与 $h_1$ 之间的箭头
    text:
      en: The initial state feeds the first step.
      zh: 初始状态送入第一个时间步。
    edges: [{path: h0 -> h1, note: {text: '$W_{hh}$', at: [63, 66]}}]
  - id: inputs
    name:
      en: The arrows from the inputs to the states
      zh: 从各输入指向隐藏状态的箭头
    text:
      en: Each input feeds the state of its own step.
      zh: 每个输入送入同一时间步的隐藏状态。
    edges:
      - {path: x1 -> h1, note: {text: '$W_{xh}$', at: [93, 107]}}
      - {path: x2 -> h2, note: {text: '$W_{xh}$', at: [177, 107]}}
      - {path: x3 -> h3, note: {text: '$W_{xh}$', at: [261, 107]}}
  - id: recurrence
    points: 3
    name:
      en: The arrows from step 1 to step 2, and from step 2 to step 3
      zh: 从第 1 步到第 2 步、从第 2 步到第 3 步的箭头
    text:
      en: Each state feeds the next one.
      zh: 每个隐藏状态送入下一个时间步。
    edges:
      - {path: h1 -> h2, note: {text: '$W_{hh}$', at: [147, 66]}}
      - {path: h2 -> h3, note: {text: '$W_{hh}$', at: [231, 66]}}
  - id: outputs
    name:
      en: The arrows into the outputs
      zh: 指向各输出的箭头
    text:
      en: Each output is read from the state of its own step.
      zh: 每个输出由同一时间步的隐藏状态得到。
    edges:
      - {path: h1 -> y1, note: {text: '$W_{hy}$', at: [93, 46]}}
      - {path: h2 -> y2, note: {text: '$W_{hy}$', at: [177, 46]}}
      - {path: h3 -> y3, note: {text: '$W_{hy}$', at: [261, 46]}}

errors:
  backward-start:
    item: start
    remove: [h0 -> h1]
    add: [{path: h1 -> h0, note: {text: '$W_{hh}$', at: [63, 66]}}]
    text:
      en: The arrow points into $h_0$. The initial state is given, and feeds $h_1$.
      zh: 箭头指向了 $h_0$。初始状态是给定的，应送入 $h_1$。
  input-matrix:
    item: inputs
    remove: [x2 -> h2]
    add: [{path: x2 -> h2, note: {text: '$W_{hh}$', at: [177, 107]}}]
    text:
      en: $x_2$ is multiplied by $W_{hh}$. Every input uses $W_{xh}$.
      zh: $x_2$ 误乘了 $W_{hh}$。所有输入都应乘 $W_{xh}$。
  output-fed-on:
    item: recurrence
    remove: [h2 -> h3]
    add: [{path: y2 -> h3 x=228 y=75, note: {text: '$W_{hh}$', at: [241, 32]}}]
    text:
      en: $y_2$ is passed on to $h_3$. It is the state $h_2$ that is passed on.
      zh: 图中把 $y_2$ 传给了 $h_3$，应当传递隐藏状态 $h_2$。
  output-from-input:
    item: outputs
    remove: [h3 -> y3]
    add: [{path: x3 -> y3 x=304 y=15, note: {text: '$W_{hy}$', at: [291, 46]}}]
    text:
      en: $y_3$ is read from $x_3$. It should be read from $h_3$.
      zh: $y_3$ 直接由 $x_3$ 得到，应当由 $h_3$ 得到。

reasons:
  state:
    en: It combines the step's input with the state before, and is passed on through $W_{hh}$.
    zh: 它综合本步的输入和上一步的状态，并经 $W_{hh}$ 传给下一时间步。
  step-input:
    en: Nothing feeds it, and it enters the state through $W_{xh}$.
    zh: 没有箭头指向它，它经 $W_{xh}$ 进入隐藏状态。
  step-output:
    en: It is read from the state through $W_{hy}$, and feeds nothing.
    zh: 它由隐藏状态经 $W_{hy}$ 得到，不传给下一时间步。
