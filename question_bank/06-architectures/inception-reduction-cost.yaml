topic: 6.inception
shows: [6.inception, 5.conv-1x1, inception-structure]
given:
  c_in: {one_of: [96, 128, 192]}
  narrow: {one_of: [8, 16, 24]}
  c_out: {one_of: [32, 48, 64]}
  kernel: {one_of: [3, 5]}
  side: {one_of: [7, 10, 14]}
text:
  en: |
    One branch of an Inception module takes a $<<c_in>> \times <<side>> \times <<side>>$ input
    ($C \times H \times W$) to <<c_out>> channels with $<<kernel>> \times <<kernel>>$ filters. All convolutions
    keep the height and width. Count multiply-adds (MACs): one multiplication with its addition is one MAC. Biases,
    activations and pooling cost nothing. Products with padded zeros count too.
  zh: |
    Inception 模块的某个分支用 $<<kernel>> \times <<kernel>>$ 卷积把 $<<c_in>> \times <<side>> \times <<side>>$（$C \times H \times W$）的输入变为 <<c_out>> 个通道。
    各卷积均保持高和宽不变。计算量以乘加次数（MAC）计：一次乘法连同一次加法记为 1 次；偏置、激活函数和池化不计。
    与填充的 0 相乘也计入。
parts:
  direct:
    kind: integer
    ask:
      en: How many MACs does the branch take?
      zh: 该分支需要多少次乘加？
    answer: conv.macs(c_in, c_out, kernel, side)
    solution: $<<side>>^2 \cdot <<c_out>> \cdot <<kernel>>^2 \cdot <<c_in>> = <<answer>>$
  reduced:
    kind: integer
    ask:
      en: |
        A $1 \times 1$ convolution with <<narrow>> filters is put at the start of the branch. How many MACs does
        the branch take now?
      zh: 在该分支开头加入含 <<narrow>> 个卷积核的 $1 \times 1$ 卷积后，整个分支需要多少次乘加？
    answer: conv.macs(c_in, narrow, 1, side) + conv.macs(narrow, c_out, kernel, side)
    solution: $<<side>>^2 \cdot (<<narrow>> \cdot <<c_in>> + <<c_out>> \cdot <<kernel>>^2 \cdot <<narrow>>) = <<answer>>$
  ratio:
    kind: number
    places: 1
    points: 1
    ask:
      en: How many times as large is the old cost as the new one?
      zh: 原来的计算量是现在的多少倍？
    answer: direct / reduced
    solution: $<<direct>> / <<reduced>> = <<answer>>$
mistakes:
  inception-reduction-free:
    reduced: conv.macs(narrow, c_out, kernel, side)
  reduced-width-not-used:
    reduced: conv.macs(c_in, narrow, 1, side) + direct
  macs-positions-omitted:
    direct: direct // side**2
    reduced: reduced // side**2
