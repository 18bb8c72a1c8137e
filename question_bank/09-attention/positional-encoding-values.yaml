topic: 9.positional-encoding
difficulty: 2
shows: sinusoidal-encoding
given:
  d: {one_of: [8, 16]}
  pos: {between: [2, 15]}
  pair: {between: [1, d // 4]}
  j: 2 * pair
  x: {between: [-2, 2], step: 0.5, except: [0], shape: [2]}
text:
  en: |
    A Transformer with $d = <<d>>$ uses the positional encoding below. Positions and dimensions count from 0, and
    angles are in radians. Consider the token at position <<pos>>.
    $$PE(pos, 2i) = \sin \frac{pos}{10000^{2i/d}}, \qquad PE(pos, 2i+1) = \cos \frac{pos}{10000^{2i/d}}$$
  zh: |
    某 Transformer 的 $d = <<d>>$，使用下面的位置编码。位置和维度都从 0 开始计数，角按弧度计算。
    考虑位置 <<pos>> 上的词元。
    $$PE(pos, 2i) = \sin \frac{pos}{10000^{2i/d}}, \qquad PE(pos, 2i+1) = \cos \frac{pos}{10000^{2i/d}}$$
steps:
  angle:
    value: transformer.position_angle(pos, j, d)
    solution:
      en: |
        Dimensions <<j>> and <<j + 1>> have $i = <<pair>>$, so the angle is
        $<<pos>> / 10000^{<<j>>/<<d>>} = <<angle>>$.
      zh: 第 <<j>>、<<j + 1>> 维对应 $i = <<pair>>$，角为 $<<pos>> / 10000^{<<j>>/<<d>>} = <<angle>>$。
parts:
  pe:
    kind: matrix
    places: 3
    points: 3
    ask:
      en: Find the vector $(PE(<<pos>>, <<j>>),\ PE(<<pos>>, <<j + 1>>))$.
      zh: 求向量 $(PE(<<pos>>, <<j>>),\ PE(<<pos>>, <<j + 1>>))$。
    answer: '[sin(angle), cos(angle)]'
    solution: $(\sin <<angle>>,\ \cos <<angle>>) = <<answer>>$
  entered:
    kind: matrix
    places: 3
    ask:
      en: |
        The token's embedding, which is not rescaled, is $<<x>>$ in these two dimensions. What does the first encoder
        layer receive in them?
      zh: 该词元的词嵌入（不做缩放）在这两维上为 $<<x>>$。第一个编码器层在这两维上的输入是什么？
    answer: x + pe
    solution:
      en: 'The encoding is added to the embedding: $<<x>> + <<pe>> = <<answer>>$.'
      zh: 位置编码与词嵌入相加：$<<x>> + <<pe>> = <<answer>>$。
mistakes:
  position-raw-index:
    pe: '[sin(pos / 10000**(2 * j / d)), cos(pos / 10000**(2 * (j + 1) / d))]'
  position-in-degrees:
    angle: angle * pi / 180
  position-sine-cosine-swapped:
    pe: '[cos(angle), sin(angle)]'
  position-multiplied:
    entered: x * pe
