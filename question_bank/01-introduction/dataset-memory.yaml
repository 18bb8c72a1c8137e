topic: 1.image-tensor
difficulty: 2
given:
  N: {between: [10000, 60000], step: 5000}
  side: {one_of: [28, 32, 48, 64, 96]}
  budget: {one_of: [16, 32, 64, 100]}
text:
  en: |
    A data set has <<N>> RGB images of $<<side>> \times <<side>>$ pixels. They are loaded as float32, which takes 4
    bytes per value. 1 MiB is $2^{20}$ bytes.
  zh: |
    某数据集有 <<N>> 幅 $<<side>> \times <<side>>$ 的 RGB 图像，以 float32 格式载入，每个数值占 4 字节。
    1 MiB 为 $2^{20}$ 字节。
parts:
  each:
    kind: bytes
    ask:
      en: How many bytes does one image take?
      zh: 一幅图像占多少字节？
    answer: memory.tensor((3, side, side))
    solution: $3 \cdot <<side>>^2 \cdot 4 = <<answer>>$
  total:
    kind: bytes
    unit: MiB
    places: 1
    ask:
      en: How much memory does the whole data set take?
      zh: 整个数据集占多少存储空间？
    answer: N * each
    solution: $<<N>> \cdot <<each>> / 2^{20} = <<answer>>$
  fit:
    kind: integer
    ask:
      en: How many whole images fit in <<budget>> MiB?
      zh: <<budget>> MiB 能容纳多少幅完整的图像？
    answer: budget * 2**20 // each
    solution: $\lfloor <<budget>> \cdot 2^{20} / <<each>> \rfloor = <<answer>>$
mistakes:
  colour-channels-forgotten:
    each: side**2 * 4
  counted-values:
    each: side**2 * 3
  decimal-units:
    total: N * each * 1.024**2
    fit: budget * 10**6 // each
