topic: 14.clip
difficulty: 3
shows: clip-training
given:
  hit: {shape: [2], between: [1.5, 4], step: 0.5, distinct: true}
  miss: {shape: [2], between: [-1, 2.5], step: 0.5, distinct: true}
  S: array([[hit[0], miss[0]], [miss[1], hit[1]]])
text:
  en: |
    For a batch of two image-text pairs, CLIP's logits (similarities already divided by the temperature) are $S = <<S>>$.
    Row $i$ is image $i$, column $j$ is text $j$, and image $i$ belongs with text $i$. The loss in each direction is a
    cross-entropy, averaged over the batch.
  zh: |
    某批量含两个图文对，CLIP 的 logit（已除以温度系数的相似度）为 $S = <<S>>$。第 $i$ 行对应图像 $i$，第 $j$ 列对应文本 $j$，图像 $i$ 与文本
    $i$ 匹配。每个方向的损失都是交叉熵在批量上的平均值。
steps:
  row:
    for: i in 1..2
    value: losses.cross_entropy(S[i - 1], i - 1)
    solution:
      en: 'Image <<i>>: $-\ln \frac{e^{<<hit[i - 1]>>}}{e^{<<S[i - 1][0]>>} + e^{<<S[i - 1][1]>>}} = <<row[i]>>$'
      zh: 图像 <<i>>：$-\ln \frac{e^{<<hit[i - 1]>>}}{e^{<<S[i - 1][0]>>} + e^{<<S[i - 1][1]>>}} = <<row[i]>>$
  column:
    for: j in 1..2
    value: losses.cross_entropy(S.T[j - 1], j - 1)
    solution:
      en: 'Text <<j>>: $-\ln \frac{e^{<<hit[j - 1]>>}}{e^{<<S[0][j - 1]>>} + e^{<<S[1][j - 1]>>}} = <<column[j]>>$'
      zh: 文本 <<j>>：$-\ln \frac{e^{<<hit[j - 1]>>}}{e^{<<S[0][j - 1]>>} + e^{<<S[1][j - 1]>>}} = <<column[j]>>$
parts:
  to_text:
    kind: number
    places: 3
    ask: {en: 'Find the image-to-text loss, where each image picks its text.', zh: 求图像到文本方向（为每张图像选文本）的损失。}
    answer: mean(row)
    solution: $(<<show.sum(row)>>) / 2 = <<answer>>$
  to_image:
    kind: number
    places: 3
    ask: {en: Find the text-to-image loss., zh: 求文本到图像方向的损失。}
    answer: mean(column)
    solution: $(<<show.sum(column)>>) / 2 = <<answer>>$
  loss:
    kind: number
    places: 3
    points: 1
    ask: {en: 'Find the CLIP loss, in which the two directions have equal weights that sum to 1.', zh: 求 CLIP 损失（两个方向的权重相等，且和为 1）。}
    answer: (to_text + to_image) / 2
    solution: $(<<to_text>> + <<to_image>>) / 2 = <<answer>>$
mistakes:
  clip-one-direction:
    loss: to_text
  clip-directions-added:
    loss: to_text + to_image
  clip-rows-for-columns:
    to_image: to_text
  clip-samples-summed:
    to_text: sum(row)
    to_image: sum(column)
  log-base-ten:
    row: row[i] / ln(10)
    column: column[j] / ln(10)
