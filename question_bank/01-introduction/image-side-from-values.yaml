topic: 1.image-tensor
difficulty: 1
given:
  true_side: {between: [24, 128], step: 4}
  count: 3 * true_side**2
text:
  en: A square RGB image is flattened into a vector of <<count>> values.
  zh: 一幅正方形 RGB 图像展平后得到含 <<count>> 个数值的向量。
parts:
  pixels:
    kind: integer
    points: 1
    ask:
      en: How many pixels does the image have?
      zh: 该图像有多少个像素？
    answer: count // 3
    solution:
      en: Each pixel has 3 values, so $<<count>> / 3 = <<answer>>$.
      zh: 每个像素有 3 个数值，故 $<<count>> / 3 = <<answer>>$。
  side:
    kind: integer
    ask:
      en: How many pixels wide is it?
      zh: 它的宽度是多少像素？
    answer: round(sqrt(pixels))
    solution: $\sqrt{<<pixels>>} = <<answer>>$
mistakes:
  colour-channels-forgotten:
    pixels: count
