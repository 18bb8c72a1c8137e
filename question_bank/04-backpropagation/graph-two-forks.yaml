topic: 4.gate-patterns
difficulty: 3
minutes: 7
tests: [4.gate-patterns, relu-backward]
given:
  g: {sample: "graph.random(3, 6, 2, ['multiply', 'add', 'relu'], ['add', 'multiply', 'scale', 'square'])"}
text:
  en: |
    In this computational graph, each letter names the value on its wire, and a dot marks a fork.
    You may write intermediate values and gradients on the figure.
    <<graph.figure(g)>>
  zh: |
    在下面的计算图中，字母表示所在连线上的值，圆点表示分支。所需的中间值和梯度可写在图上。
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
  f:
    kind: integer
    lines: 1
    ask: {en: Find $f$., zh: 求 $f$。}
    answer: v[9]
  gradient:
    for: i in 5..2
    kind: integer
    points: 1
    lines: 1
    ask:
      en: Find $\partial f / \partial <<g.wires[i - 1].name>>$.
      zh: 求 $\partial f / \partial <<g.wires[i - 1].name>>$。
    answer: d[i]
  dx:
    kind: integer
    points: 1
    lines: 1
    ask:
      en: Find $\partial f / \partial x$.
      zh: 求 $\partial f / \partial x$。
    answer: d[1]
    solution:
      en: |
        The figure has each value above its wire, and each gradient below in bold.
        <<graph.solved(g)>>
      zh: |
        图中连线上方为前向值，下方的粗体数字为梯度。
        <<graph.solved(g)>>
mistakes:
  upstream-factor-forgotten:
    flow: slope[k]
  fork-branch-missed:
    d: flow[wire.edges[-1]] if wire.edges else 1
  fork-gradient-overwritten:
    d: flow[wire.edges[0]] if wire.edges else 1
  multiplier-own-input:
    slope: v[edge.source] if edge.gate == 'multiply' else slope[k]
  dead-unit-passes-gradient:
    when: any([v[edge.source] < 0 for edge in g.edges if edge.gate == 'relu'])
    slope: 1 if edge.gate == 'relu' else slope[k]
