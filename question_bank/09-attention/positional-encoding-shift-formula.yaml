topic: 9.positional-encoding
difficulty: 3
shows: sinusoidal-encoding
symbols: {s: real, c: real, w: positive, k: integer}
text:
  en: |
    One pair of dimensions of a sinusoidal positional encoding is $(s, c) = (\sin(wp), \cos(wp))$ at position $p$,
    where $w$ is the pair's frequency. At position $p + k$ the pair is $(s', c')$.
  zh: |
    正弦位置编码的某一对维度在位置 $p$ 处为 $(s, c) = (\sin(wp), \cos(wp))$，其中 $w$ 是这对维度的频率；
    在位置 $p + k$ 处为 $(s', c')$。
parts:
  sine:
    kind: expression
    ask:
      en: Write $s'$ without using $p$.
      zh: 写出 $s'$ 的表达式，其中不含 $p$。
    answer: s * cos(w * k) + c * sin(w * k)
    solution: $s' = \sin(wp + wk) = <<answer>>$
  cosine:
    kind: expression
    ask:
      en: Write $c'$ without using $p$.
      zh: 写出 $c'$ 的表达式，其中不含 $p$。
    answer: c * cos(w * k) - s * sin(w * k)
    solution:
      en: $c' = \cos(wp + wk) = <<answer>>$. A shift by $k$ is thus the same rotation at every position.
      zh: $c' = \cos(wp + wk) = <<answer>>$。可见在任何位置，平移 $k$ 都对应同一个旋转。
mistakes:
  position-rotated-backwards:
    sine: s * cos(w * k) - c * sin(w * k)
    cosine: c * cos(w * k) + s * sin(w * k)
