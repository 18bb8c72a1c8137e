topic: 4.comp-graph
difficulty: 3
minutes: 8
given:
  g: {sample: "graph.random(2, 4, 1, ['multiply', 'add', 'reciprocal'], ['exp', 'log', 'sigmoid'])"}
  gates: '[wire.gate for wire in g.wires]'
text:
  en: |
    In this computational graph, each letter names the value on its wire, and a dot marks a fork.
    The gate $1 / (\cdot)$ takes the reciprocal, and $\sigma$ is the sigmoid.
    <<graph.figure(g)>>
  zh: |
    在下面的计算图中，字母表示所在连线上的值，圆点表示分支。门 $1 / (\cdot)$ 表示取倒数，$\sigma$ 表示 Sigmoid 函数。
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
    for: i in 3..6
    kind: number
    places: 3
    points: 1
    lines: 0
    ask:
      en: Find $<<g.wires[i - 1].name>>$.
      zh: 求 $<<g.wires[i - 1].name>>$。
    answer: v[i]
  gradient:
    for: i in 5..2
    kind: number
    places: 3
    points: 1
    lines: 1
    ask:
      en: Find $\partial f / \partial <<g.wires[i - 1].name>>$.
      zh: 求 $\partial f / \partial <<g.wires[i - 1].name>>$。
    answer: d[i]
  dx:
    kind: number
    places: 3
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
  reciprocal-minus-lost:
    slope: -slope[k] if edge.gate == 'reciprocal' else slope[k]
  log-base-ten:
    when: "'log' in gates"
    v: v[i] / ln(10) if wire.gate == 'log' else v[i]
  sigmoid-slope-from-input:
    when: "'sigmoid' in gates"
    slope: v[edge.source] * (1 - v[edge.source]) if edge.gate == 'sigmoid' else slope[k]
