topic: 1.image-tensor
difficulty: 2
given:
  rgb: {between: [10, 250], step: 5, shape: [3], distinct: true}
  mu: {one_of: [0.4, 0.45, 0.5], shape: [3]}
  sd: {one_of: [0.2, 0.25]}
  z: {between: [-1.4, 1.8], step: 0.2, except: [0]}
text:
  en: |
    Before an image enters a network, each value is divided by 255. Then its channel's mean is subtracted, and the
    result is divided by the standard deviation. The means of (R, G, B) are $<<mu>>$, and every channel's standard
    deviation is <<sd>>.
  zh: |
    图像输入网络前，先把每个数值除以 255，再减去所在通道的均值，最后除以标准差。(R, G, B) 三个通道的均值为 $<<mu>>$，
    标准差均为 <<sd>>。
require:
  - abs((z * sd + mu[0]) * 255 % 1 - 0.5) > 0.05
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
      en: Another pixel's red value becomes about $<<z>>$. What was it, to the nearest whole number?
      zh: 另一像素的红色分量处理后约为 $<<z>>$，它原来是多少？四舍五入取整数。
    answer: round((z * sd + mu[0]) * 255)
    solution: $(<<z>> \cdot <<sd>> + <<mu[0]>>) \cdot 255 \approx <<answer>>$
mistakes:
  pixel-scaling-skipped:
    standardized: (rgb - mu) / sd
  pixel-mean-kept:
    standardized: rgb / 255 / sd
    original: round(z * sd * 255)
