topic: 1.image-tensor
difficulty: 2
shows: 1.image-tensor
given:
  rgb: {between: [10, 250], step: 5, shape: [3], distinct: true}
  mu: {one_of: [0.4, 0.45, 0.5], shape: [3]}
  sd: {one_of: [0.2, 0.25]}
  red: {between: [20, 240]}
  z: round((red / 255 - mu[0]) / sd, 3)
text:
  en: |
    Before an image enters a network, each value is divided by 255. Then its channel's mean is subtracted, and the
    result is divided by the standard deviation. The means of (R, G, B) are $<<mu>>$, and every channel's standard
    deviation is <<sd>>.
  zh: |
    图像输入网络前，先把每个数值除以 255，再减去所在通道的均值，最后除以标准差。(R, G, B) 三个通道的均值为 $<<mu>>$，
    标准差均为 <<sd>>。
parts:
  standardized:
    kind: matrix
    places: 2
    ask:
      en: What does the pixel $<<rgb>>$ become? Keep the order (R, G, B).
      zh: 像素 $<<rgb>>$ 处理后是多少？按 (R, G, B) 的顺序作答。
    answer: (rgb / 255 - mu) / sd
    solution: $(<<rgb>> / 255 - <<mu>>) / <<sd>> = <<answer>>$
  original:
    kind: integer
    ask:
      en: Another pixel's red value becomes $<<show.fixed(z, 3)>>$, to 3 decimals. Which whole number was it?
      zh: 另一像素的红色分量处理后为 $<<show.fixed(z, 3)>>$（保留 3 位小数），它原来是哪个整数？
    answer: round((z * sd + mu[0]) * 255)
    solution: $(<<z>> \cdot <<sd>> + <<mu[0]>>) \cdot 255 \approx <<answer>>$
mistakes:
  pixel-scaling-skipped:
    standardized: (rgb - mu) / sd
  pixel-mean-kept:
    standardized: rgb / 255 / sd
    original: round(z * sd * 255)
