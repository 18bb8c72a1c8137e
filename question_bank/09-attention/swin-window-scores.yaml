topic: 9.vit
difficulty: 2
shows: swin-windows
tests: attention-cost
given:
  window: {one_of: [4, 6, 7, 8]}
  across: {one_of: [2, 3, 4, 8]}
  patch: {one_of: [2, 4]}
  size: patch * window * across
text:
  en: |
    A vision Transformer makes one token from each $<<patch>> \times <<patch>>$ patch of a
    $<<size>> \times <<size>>$ image. Patches don't overlap, and there is no class token. Count the attention
    scores of one head in one layer.
  zh: |
    某视觉 Transformer 把 $<<size>> \times <<size>>$ 图像中每个 $<<patch>> \times <<patch>>$ 的图像块变成一个词元，
    图像块互不重叠，没有类别词元。统计一层中一个头的注意力得分个数。
steps:
  tokens:
    value: transformer.patches(size, patch)
    solution: $T = (<<size>> / <<patch>>)^2 = <<tokens>>$
parts:
  everywhere:
    kind: integer
    ask:
      en: How many scores does global self-attention compute?
      zh: 全局自注意力要计算多少个得分？
    answer: tokens**2
    solution: $T^2 = <<tokens>>^2 = <<answer>>$
  windowed:
    kind: integer
    ask:
      en: |
        How many are computed in all if, as in Swin, attention stays inside non-overlapping windows of
        $<<window>> \times <<window>>$ tokens?
      zh: |
        若像 Swin 那样，只在互不重叠、各含 $<<window>> \times <<window>>$ 个词元的窗口内做注意力，
        总共要计算多少个得分？
    answer: tokens * window**2
    solution:
      en: 'Each token now meets $<<window>>^2$ keys: $<<tokens>> \cdot <<window>>^2 = <<answer>>$.'
      zh: 每个词元只与 $<<window>>^2$ 个键配对：$<<tokens>> \cdot <<window>>^2 = <<answer>>$。
mistakes:
  patches-one-side:
    tokens: size // patch
  attention-linear-in-length:
    everywhere: tokens
  attention-one-window:
    windowed: window**4
