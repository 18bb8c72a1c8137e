topic: 1.image-tensor
difficulty: 3
given:
  H: {between: [8, 20]}
  W: {between: [8, 32], except: [H]}
  row: {between: [2, H - 1]}
  col: {between: [1, W - 1]}
  channel: {between: [1, 2]}
text:
  en: |
    An image has height $H = <<H>>$, width $W = <<W>>$ and $C = 3$ channels. It is flattened into a vector, with the
    last axis changing fastest. All indices count from 0. Consider the value in row <<row>>, column <<col>> and
    channel <<channel>>.
  zh: |
    一幅图像的高 $H = <<H>>$，宽 $W = <<W>>$，通道数 $C = 3$。将其展平为向量，最后一维变化最快，所有下标从 0 开始。
    考虑行下标为 <<row>>、列下标为 <<col>>、通道下标为 <<channel>> 的数值。
steps:
  pixel:
    value: row * W + col
    solution:
      en: $<<row>> \cdot <<W>> + <<col>> = <<pixel>>$ pixels come before this one.
      zh: 该像素之前有 $<<row>> \cdot <<W>> + <<col>> = <<pixel>>$ 个像素。
parts:
  last:
    kind: integer
    ask:
      en: What is its index in the vector if the image is stored as $H \times W \times C$?
      zh: 若图像按 $H \times W \times C$ 存储，它在向量中的下标是多少？
    answer: pixel * 3 + channel
    solution:
      en: A pixel's channels lie side by side, so $<<pixel>> \cdot 3 + <<channel>> = <<answer>>$.
      zh: 同一像素的各通道相邻存放，故 $<<pixel>> \cdot 3 + <<channel>> = <<answer>>$。
  first:
    kind: integer
    ask:
      en: What is its index if the image is stored as $C \times H \times W$?
      zh: 若图像按 $C \times H \times W$ 存储，它的下标是多少？
    answer: channel * H * W + pixel
    solution:
      en: Whole channels follow one another, so $<<channel>> \cdot <<H>> \cdot <<W>> + <<pixel>> = <<answer>>$.
      zh: 各通道依次整块存放，故 $<<channel>> \cdot <<H>> \cdot <<W>> + <<pixel>> = <<answer>>$。
mistakes:
  channel-order-confused:
    last: right(first)
    first: right(last)
  flat-row-length-wrong:
    pixel: row * H + col
