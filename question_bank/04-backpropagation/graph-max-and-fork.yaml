topic: 4.gate-patterns
difficulty: 2
minutes: 5
tests: 4.gate-patterns
given:
  g: {sample: "graph.random(3, 4, 1, ['max', 'multiply', 'add'], ['square', 'scale'])"}
text:
  en: |
    In this computational graph, each letter names the value on its wire, and a dot marks a fork.
    Run the forward pass, and then the backward pass.
    <<graph.figure(g)>>
  zh: |
    在下面的计算图中，字母表示所在连线上的值，圆点表示分支。请先做前向传播，再做反向传播。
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
  value:
    for: i in 4..7
    kind: integer
    points: 1
    lines: 0
    ask:
      en: Find $<<g.wires[i - 1].name>>$.
      zh: 求 $<<g.wires[i - 1].name>>$。
    answer: v[i]
  gradient:
    for: i in 6..4
    kind: integer
    points: 1
    lines: 1
    ask:
      en: Find $\partial f / \partial <<g.wires[i - 1].name>>$.
      zh: 求 $\partial f / \partial <<g.wires[i - 1].name>>$。
    answer: d[i]
  inputs:
    kind: matrix
    points: 3
    lines: 2
    ask:
      en: Find $(\partial f / \partial x,\ \partial f / \partial y,\ \partial f / \partial z)$.
      zh: 求 $(\partial f / \partial x,\ \partial f / \partial y,\ \partial f / \partial z)$。
    answer: '[d[1], d[2], d[3]]'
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
  fork-branch-missed:
    d: flow[wire.edges[-1]] if wire.edges else 1
  fork-gradient-overwritten:
    d: flow[wire.edges[0]] if wire.edges else 1
  multiplier-own-input:
    slope: v[edge.source] if edge.gate == 'multiply' else slope[k]
  max-gradient-to-both:
    slope: 1 if edge.gate == 'max' else slope[k]
