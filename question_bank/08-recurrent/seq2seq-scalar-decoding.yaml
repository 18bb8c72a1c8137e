topic: 8.seq2seq
shows: seq2seq-structure
given:
  x: {for: t in 1..3, between: [-4, 4], except: [0]}
  w: {one_of: [0.5, -0.5]}
  a: {one_of: [0.5, -0.5, 0.2]}
  b: {one_of: [-1, 0.5, 2]}
  v: {one_of: [2, -2, 3]}
  y0: 1
text:
  en: |
    A toy encoder-decoder is linear and scalar. The encoder computes $h_t = <<w>>\, h_{t-1} + x_t$ from $h_0 = 0$,
    on the input $(x_1, x_2, x_3) = (<<show.list(x)>>)$, and its last state is the context $c$. The decoder
    computes $s_t = a s_{t-1} + b y_{t-1} + c$ and outputs $y_t = v s_t$, with $a = <<a>>$, $b = <<b>>$ and
    $v = <<v>>$. It starts from $s_0 = 0$ and the START value $y_0 = <<y0>>$.
  zh: |
    考虑一个简化的线性标量编码器-解码器模型。编码器从 $h_0 = 0$ 出发，
    按 $h_t = <<w>>\, h_{t-1} + x_t$ 读入 $(x_1, x_2, x_3) = (<<show.list(x)>>)$，其最后的状态即上下文 $c$。
    解码器按 $s_t = a s_{t-1} + b y_{t-1} + c$ 计算并输出 $y_t = v s_t$，其中 $a = <<a>>$，$b = <<b>>$，
    $v = <<v>>$；初始状态 $s_0 = 0$，起始符取值 $y_0 = <<y0>>$。
steps:
  h:
    for: t in 1..3
    start: 0
    value: w * h[t - 1] + x[t]
    solution: $h_<<t>> = <<w>> \cdot <<h[t - 1]>> + <<x[t]>> = <<h[t]>>$
  s2:
    value: a * y1 / v + b * y1 + c
    solution: $s_2 = <<a>> \cdot <<y1 / v>> + <<b>> \cdot <<y1>> + <<c>> = <<s2>>$
parts:
  c:
    kind: number
    ask: {en: Find the context $c$., zh: 求上下文 $c$。}
    answer: h[3]
  y1:
    kind: number
    points: 1
    ask: {en: Find $y_1$., zh: 求 $y_1$。}
    answer: v * (b * y0 + c)
    solution: $y_1 = v s_1 = <<v>> \cdot (0 + <<b>> \cdot <<y0>> + <<c>>) = <<answer>>$
  y2:
    kind: number
    ask: {en: Find $y_2$., zh: 求 $y_2$。}
    answer: v * s2
    solution: $y_2 = <<v>> \cdot <<s2>> = <<answer>>$
mistakes:
  context-from-first-state:
    c: x[1]
  context-used-once:
    s2: s2 - c
  decoder-output-not-fed-back:
    s2: a * y1 / v + b * y0 + c
