topic: 10.rpn
difficulty: 2
shows: [rpn-anchors, rpn-offsets, faster-rcnn-structure]
given:
  centre: {between: [96, 200], step: 8, shape: [2]}
  size: {one_of: [40, 60, 80, 100], shape: [2], distinct: true}
  move: {between: [-0.3, 0.3], step: 0.1, except: [0], shape: [2]}
  grow: {between: [-0.4, 0.4], step: 0.1, except: [0], shape: [2]}
text:
  en: |
    An anchor has centre $(x_a, y_a) = <<centre>>$ and size $(w_a, h_a) = <<size>>$. The RPN predicts
    $(t_x, t_y, t_w, t_h) = <<concat(move, grow)>>$, where for the proposal's centre $(x, y)$ and size $(w, h)$:
    $$t_x = \frac{x - x_a}{w_a}, \quad t_y = \frac{y - y_a}{h_a}, \quad t_w = \ln \frac{w}{w_a}, \quad t_h = \ln \frac{h}{h_a}$$
  zh: |
    某锚框的中心为 $(x_a, y_a) = <<centre>>$，宽高为 $(w_a, h_a) = <<size>>$。
    RPN 预测 $(t_x, t_y, t_w, t_h) = <<concat(move, grow)>>$，它与候选框的中心 $(x, y)$、宽高 $(w, h)$ 的关系为：
    $$t_x = \frac{x - x_a}{w_a}, \quad t_y = \frac{y - y_a}{h_a}, \quad t_w = \ln \frac{w}{w_a}, \quad t_h = \ln \frac{h}{h_a}$$
parts:
  middle:
    kind: matrix
    ask:
      en: Find the proposal's centre $(x, y)$.
      zh: 求候选框的中心 $(x, y)$。
    answer: centre + move * size
    solution: $(x_a + t_x w_a,\ y_a + t_y h_a) = <<centre>> + <<move>> \odot <<size>> = <<answer>>$
  sides:
    kind: matrix
    places: 1
    ask:
      en: Find its size $(w, h)$.
      zh: 求候选框的宽高 $(w, h)$。
    answer: size * exp(grow)
    solution: $(<<size[0]>> e^{<<grow[0]>>},\ <<size[1]>> e^{<<grow[1]>>}) = <<answer>>$
  corner:
    kind: matrix
    places: 1
    ask:
      en: Find its corner $(x_1, y_1)$ with the smallest coordinates.
      zh: 求候选框坐标最小的顶点 $(x_1, y_1)$。
    answer: middle - sides / 2
    solution: $<<middle>> - <<sides>> / 2 = <<answer>>$
mistakes:
  anchor-shift-unscaled:
    middle: centre + move
  anchor-size-base-ten:
    sides: size * 10**grow
  anchor-size-as-corner:
    corner: middle - sides
