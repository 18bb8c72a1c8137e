topic: 4.comp-graph
section: drawing
difficulty: 2
minutes: 8
given:
  g: {sample: "graph.random(3, 4, 1, ['multiply', 'add', 'max'], ['square', 'relu', 'scale'])"}
  at: '[wire.number for wire in g.wires[:3]]'
  forked: '[wire.name for wire in g.wires[:3] if len(wire.edges) == 2]'
require:
  - len(forked) == 1
text:
  en: Let $f = <<graph.formula(g)>>$, and take $(x, y, z) = <<at>>$.
  zh: 设 $f = <<graph.formula(g)>>$，取 $(x, y, z) = <<at>>$。
steps:
  v:
    for: i, wire in g.wires
    value: graph.value(wire, [v[j] for j in wire.inputs])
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
  drawing:
    kind: open
    lines: 10
    ask:
      en: |
        Draw the computational graph of $f$, with one gate for each operation. Write each wire's value above it, and
        the gradient of $f$ with respect to that value below it.
        If you type your answers, hand in a photo or describe the graph in words.
      zh: 画出 $f$ 的计算图，每个运算用一个门表示。在每条连线上方写出前向值，下方写出 $f$ 对该值的梯度。若以电子方式作答，可提交照片，或用文字描述该图。
    rubric:
      - text:
          en: Has a gate for each operation, wired as in the expression and leading to $f$. Any layout or names will do.
          zh: 每个运算都有对应的门，连接关系与表达式一致，最终得到 $f$；布局和命名不限。
        points: 2
      - en: Feeds $<<forked[0]>>$ to both gates that use it.
        zh: $<<forked[0]>>$ 接入了用到它的两个门。
      - en: Has the right forward values, ending in $f = <<v[7]>>$.
        zh: 各前向值正确，最终 $f = <<v[7]>>$。
      - en: Starts from gradient 1 at $f$, and has the right gradients between the gates.
        zh: 从 $f$ 处的梯度 1 出发，各门之间的梯度正确。
      - en: Adds the two branches at $<<forked[0]>>$, and gets $<<[d[1], d[2], d[3]]>>$ for the gradients of $(x, y, z)$.
        zh: 在 $<<forked[0]>>$ 处把两个分支的梯度相加，得到 $(x, y, z)$ 的梯度 $<<[d[1], d[2], d[3]]>>$。
    solution:
      en: |
        The figure has each value above its wire, and each gradient below in bold.
        <<graph.solved(g)>>
      zh: |
        图中连线上方为前向值，下方的粗体数字为梯度。
        <<graph.solved(g)>>
