topic: 14.clip-variants
difficulty: 2
shows: filip
given:
  S: {shape: [4, 2], between: [-0.3, 0.9], step: 0.1, distinct: true}
text:
  en: |
    FILIP compares an image's 4 patches (rows) with a text's 2 tokens (columns), and finds the similarities

    $$<<S>>.$$

    The image-to-text similarity matches each patch with its most similar token, and averages over the patches. The
    text-to-image similarity does the same with the roles exchanged.
  zh: |
    FILIP 比较某图像的 4 个图像块（行）与某文本的 2 个词元（列），得到相似度

    $$<<S>>$$

    图像到文本的相似度是：为每个图像块取与它最相似的词元，再对各图像块的相似度求平均。文本到图像的相似度则把两者的角色互换。
parts:
  to_text:
    kind: number
    ask: {en: Find the image-to-text similarity., zh: 求图像到文本的相似度。}
    answer: mean(max(S, axis=1))
    solution:
      en: The mean of the rows' maxima is $(<<show.sum(max(S, axis=1))>>) / 4 = <<answer>>$.
      zh: 各行最大值的平均值为 $(<<show.sum(max(S, axis=1))>>) / 4 = <<answer>>$。
  to_image:
    kind: number
    ask: {en: Find the text-to-image similarity., zh: 求文本到图像的相似度。}
    answer: mean(max(S, axis=0))
    solution:
      en: The mean of the columns' maxima is $(<<show.sum(max(S, axis=0))>>) / 2 = <<answer>>$.
      zh: 各列最大值的平均值为 $(<<show.sum(max(S, axis=0))>>) / 2 = <<answer>>$。
mistakes:
  filip-mean-for-max:
    to_text: mean(S)
    to_image: mean(S)
  filip-directions-swapped:
    to_text: right(to_image)
    to_image: right(to_text)
