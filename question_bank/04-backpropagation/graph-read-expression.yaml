topic: 4.comp-graph
difficulty: 2
symbols: {x: positive, y: positive}
given:
  g: {sample: "graph.random(2, 4, 1, ['multiply', 'add'], ['square', 'exp', 'scale'])"}
require:
  - len(g.wires[0].edges) == 2 or len(g.wires[1].edges) == 2
text:
  en: |
    In this computational graph, each letter names the value on its wire, and a dot marks a fork.
    <<graph.figure(g, values=false)>>
  zh: |
    在下面的计算图中，字母表示所在连线上的值，圆点表示分支。
    <<graph.figure(g, values=false)>>
steps:
  v:
    for: i, wire in g.wires
    value: '[x, y][i - 1] if i <= 2 else graph.value(wire, [v[j] for j in wire.inputs])'
  slope:
    for: k, edge in g.edges
    value: graph.local(edge, [v[j] for j in edge.needs])
  flow:
    for: k, edge in g.edges
    value: slope[k] * d[edge.target]
  d:
    for: i, wire in g.wires
    value: sum([flow[k] for k in wire.edges]) if wire.edges else 1
parts:
  f:
    kind: expression
    lines: 2
    ask: {en: Write $f$ as a function of the inputs., zh: 把 $f$ 写成输入的函数。}
    answer: v[6]
    solution:
      en: From left to right, $p = <<v[3]>>$, $q = <<v[4]>>$, $r = <<v[5]>>$, and $f = <<answer>>$.
      zh: 从左到右依次有 $p = <<v[3]>>$，$q = <<v[4]>>$，$r = <<v[5]>>$，$f = <<answer>>$。
  dx:
    kind: expression
    lines: 2
    ask:
      en: Find $\partial f / \partial x$.
      zh: 求 $\partial f / \partial x$。
    answer: diff(f, x)
    solution:
      en: |
        Each path from $x$ to $f$ gives the product of its local gradients, and the paths add:
        $\frac{\partial f}{\partial x} = <<answer>>$.
      zh: 从 $x$ 到 $f$ 的每条路径贡献其局部梯度之积，各路径相加，得 $\frac{\partial f}{\partial x} = <<answer>>$。
  dy:
    kind: expression
    lines: 2
    ask:
      en: Find $\partial f / \partial y$.
      zh: 求 $\partial f / \partial y$。
    answer: diff(f, y)
    solution:
      en: |
        Each path from $y$ to $f$ gives the product of its local gradients, and the paths add:
        $\frac{\partial f}{\partial y} = <<answer>>$.
      zh: 从 $y$ 到 $f$ 的每条路径贡献其局部梯度之积，各路径相加，得 $\frac{\partial f}{\partial y} = <<answer>>$。
mistakes:
  upstream-factor-forgotten:
    flow: slope[k]
    dx: d[1]
    dy: d[2]
  fork-branch-missed:
    d: flow[wire.edges[-1]] if wire.edges else 1
    dx: d[1]
    dy: d[2]
  fork-gradient-overwritten:
    d: flow[wire.edges[0]] if wire.edges else 1
    dx: d[1]
    dy: d[2]
  multiplier-own-input:
    slope: v[edge.source] if edge.gate == 'multiply' else slope[k]
    dx: d[1]
    dy: d[2]
