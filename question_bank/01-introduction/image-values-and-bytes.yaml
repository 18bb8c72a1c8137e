topic: 1.image-tensor
difficulty: 1
given:
  H: {between: [120, 480], step: 40}
  W: {between: [160, 640], step: 40}
  k: {one_of: [2, 4, 5]}
text:
  en: An uncompressed RGB image is <<H>> pixels high and <<W>> wide. Each value is an 8-bit integer.
  zh: 一幅未压缩的 RGB 图像高 <<H>> 像素、宽 <<W>> 像素，每个数值都是 8 位整数。
parts:
  values:
    kind: integer
    ask:
      en: How many values does the image hold?
      zh: 该图像共含多少个数值？
    answer: H * W * 3
    solution: $<<H>> \cdot <<W>> \cdot 3 = <<answer>>$
  size:
    kind: bytes
    unit: KiB
    places: 1
    ask:
      en: How much memory does it take? 1 KiB is $2^{10}$ bytes.
      zh: 它占用多少存储空间？1 KiB 为 $2^{10}$ 字节。
    answer: values * 1
    solution:
      en: Each value takes one byte, so $<<values>> / 2^{10} = <<answer>>$.
      zh: 每个数值占 1 字节，故 $<<values>> / 2^{10} = <<answer>>$。
  smaller:
    kind: integer
    ask:
      en: Its height and width are both divided by <<k>>. How many values does it hold now?
      zh: 将高和宽都缩小为原来的 $1/<<k>>$ 后，图像含多少个数值？
    answer: values // k**2
    solution: $<<values>> / <<k>>^2 = <<answer>>$
mistakes:
  colour-channels-forgotten:
    values: H * W
  pixel-bits-for-bytes:
    size: values * 8
  decimal-units:
    size: values * 1.024
  scaled-one-side-only:
    smaller: values // k
