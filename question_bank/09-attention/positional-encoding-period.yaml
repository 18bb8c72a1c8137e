topic: 9.positional-encoding
difficulty: 2
shows: sinusoidal-encoding
given:
  d: {one_of: [20, 40, 50, 80, 100]}
  pair: {between: [d // 8 + 1, d // 4]}
  j: 2 * pair
  pos: {between: [2, 40]}
  angle: transformer.position_angle(pos, j, d)
  seen: round(sin(angle), 4)
require:
  - angle < 1.3
text:
  en: |
    A Transformer with $d = <<d>>$ encodes positions by $PE(pos, 2i) = \sin(pos / 10000^{2i/d})$, in radians.
    Positions and dimensions count from 0. Consider dimension <<j>>.
  zh: |
    某 Transformer 的 $d = <<d>>$，位置编码为 $PE(pos, 2i) = \sin(pos / 10000^{2i/d})$，角按弧度计算，
    位置和维度都从 0 开始计数。考虑第 <<j>> 维。
steps:
  stretch:
    value: 10000**(j / d)
    solution: $10000^{2i/d} = 10000^{<<j>>/<<d>>} = <<stretch>>$
parts:
  period:
    kind: number
    places: 1
    ask:
      en: What is its period as a function of a real-valued $pos$?
      zh: 把 $pos$ 看作实数，该维的周期是多少？
    answer: 2 * pi * stretch
    solution: $2\pi \cdot <<stretch>> = <<answer>>$
  position:
    kind: integer
    ask:
      en: |
        A token in the first quarter of the first period has $PE \approx <<seen>>$ in this dimension. What is its
        position, to the nearest whole number?
      zh: 某词元位于第一个周期的前四分之一内，它在该维的位置编码约为 $<<seen>>$。它的位置是多少（取最接近的整数）？
    answer: round(angle * period / (2 * pi))
    solution: $pos = <<stretch>> \cdot \arcsin <<seen>> \approx <<answer>>$
mistakes:
  position-raw-index:
    stretch: 10000**(2 * j / d)
  position-half-period:
    period: pi * stretch
    position: pos
