topic: 12.saliency
difficulty: 1
tests: 12.saliency
given:
  grad: {shape: [3, 2, 2], between: [-9, 9], except: [0], distinct: true}
text:
  en: |
    For a $2 \times 2$ image, the gradients of a class's score with respect to the R, G and B channels are

    $$<<grad[0]>>, \quad <<grad[1]>>, \quad <<grad[2]>>.$$
  zh: |
    对一张 $2 \times 2$ 的图像，某类别的得分对 R、G、B 三个通道的梯度依次为

    $$<<grad[0]>>, \quad <<grad[1]>>, \quad <<grad[2]>>$$
parts:
  saliency:
    kind: matrix
    ask:
      en: Find the gradient saliency map, laid out as the image is. It shows how strongly each pixel affects the score, going by the pixel's strongest channel.
      zh: 求梯度显著性图，排列方式与图像相同。该图表示各像素对得分影响的强弱，每个像素以影响最强的通道为准。
    answer: visualize.saliency(grad)
    solution:
      en: Take absolute values, then the maximum over the channels. The top left is $\max(<<show.list([abs(g[0][0]) for g in grad])>>)$, and the map is $<<answer>>$.
      zh: 先取绝对值，再在通道上取最大值。例如左上角为 $\max(<<show.list([abs(g[0][0]) for g in grad])>>)$，整张图为 $<<answer>>$。
mistakes:
  saliency-sign-kept:
    saliency: max(grad, axis=0)
  saliency-channels-added:
    saliency: sum(abs(grad), axis=0)
