topic: 4.comp-graph
difficulty: 2
minutes: 8
given:
  w: {between: [-3, 3], except: [0], shape: [2], distinct: true}
  x: {between: [-3, 3], except: [0, 1], shape: [2], distinct: true}
  score: {between: [-1.5, 1.5], step: 0.5, except: [0]}
  g: |
    graph.build([
      ['w_0', w[0]], ['x_0', x[0]], ['w_1', w[1]], ['x_1', x[1]], ['w_2', score - w @ x],
      ['p', 'multiply', 'w_0', 'x_0'], ['q', 'multiply', 'w_1', 'x_1'], ['r', 'add', 'p', 'q'],
      ['s', 'add', 'r', 'w_2'], ['t', 'scale', 's', -1], ['u', 'exp', 't'], ['v', 'shift', 'u', 1],
      ['f', 'reciprocal', 'v']])
require:
  - 0 < abs(score - w @ x) <= 6
text:
  en: |
    The graph splits the neuron $f = \sigma(w_0 x_0 + w_1 x_1 + w_2)$ into elementary gates. Each letter names the
    value on its wire, and the gate $1 / (\cdot)$ takes the reciprocal.
    <<graph.figure(g)>>
  zh: |
    下图把神经元 $f = \sigma(w_0 x_0 + w_1 x_1 + w_2)$ 拆成了基本的门。字母表示所在连线上的值，门 $1 / (\cdot)$ 表示取倒数。
    <<graph.figure(g)>>
steps:
  v:
    for: i, wire in g.wires
    value: graph.value(wire, [v[j] for j in wire.inputs])
    solution: <<graph.forward_line(g, i, v)>>
  slope:
    for: k, edge in g.edges
    value: graph.local(edge, [v[j] for j in edge.needs])
  flow:
    for: k, edge in g.edges
    value: slope[k] * d[edge.target]
  d:
    for: i, wire in g.wires
    value: sum([flow[k] for k in wire.edges]) if wire.edges else 1
    solution: <<graph.backward_line(g, i, slope, d)>>
parts:
  s:
    kind: number
    points: 1
    lines: 1
    ask:
      en: Find $s$.
      zh: 求 $s$。
    answer: v[9]
  u:
    kind: number
    places: 3
    points: 1
    lines: 1
    ask:
      en: Find $u$.
      zh: 求 $u$。
    answer: v[11]
  f:
    kind: number
    places: 3
    points: 1
    lines: 1
    ask:
      en: Find $f$.
      zh: 求 $f$。
    answer: v[13]
  dv:
    kind: number
    places: 3
    points: 1
    lines: 1
    ask:
      en: Find $\partial f / \partial v$.
      zh: 求 $\partial f / \partial v$。
    answer: d[12]
  dt:
    kind: number
    places: 3
    points: 1
    lines: 1
    ask:
      en: Find $\partial f / \partial t$.
      zh: 求 $\partial f / \partial t$。
    answer: d[10]
  ds:
    kind: number
    places: 3
    points: 1
    lines: 1
    ask:
      en: Find $\partial f / \partial s$.
      zh: 求 $\partial f / \partial s$。
    answer: d[9]
  dw:
    kind: matrix
    places: 3
    points: 3
    lines: 2
    ask:
      en: Find $(\partial f / \partial w_0,\ \partial f / \partial w_1,\ \partial f / \partial w_2)$.
      zh: 求 $(\partial f / \partial w_0,\ \partial f / \partial w_1,\ \partial f / \partial w_2)$。
    answer: '[d[1], d[3], d[5]]'
    solution:
      en: |
        Together, <<answer>>. The figure has each value above its wire, and each gradient below in bold.
        <<graph.solved(g)>>
      zh: |
        故为 <<answer>>。图中连线上方为前向值，下方的粗体数字为梯度。
        <<graph.solved(g)>>
mistakes:
  upstream-factor-forgotten:
    flow: slope[k]
  multiplier-own-input:
    slope: v[edge.source] if edge.gate == 'multiply' else slope[k]
  reciprocal-minus-lost:
    slope: -slope[k] if edge.gate == 'reciprocal' else slope[k]
  adder-splits-gradient:
    slope: 0.5 if edge.gate == 'add' else slope[k]
