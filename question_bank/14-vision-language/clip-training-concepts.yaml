topic: 14.clip
difficulty: 2
shows:
- clip-training
- clip-negatives
tests:
- clip-training
about:
  en: how CLIP is trained
  zh: CLIP 的训练
facts:
  two-encoders:
    says:
      en: Separate encoders map images and texts into one space.
      zh: 图像和文本经各自的编码器映射到同一空间。
    why:
      en: The two embeddings can then be compared by their cosine.
      zh: 这样就能用余弦相似度比较两种嵌入。
  web-pairs:
    says:
      en: Its supervision is the text that accompanies images on the web.
      zh: 其监督信号来自网络上与图像相伴的文字。
    why:
      en: Such pairs are plentiful, and richer than a closed list of labels.
      zh: 这类图文对数量巨大，内容也比封闭的类别表丰富。
  in-batch:
    says:
      en: The negatives of an image are the other texts in the same batch.
      zh: 一张图像的负样本是同一批量中的其他文本。
    why:
      en: With $N$ pairs, each image has $N - 1$ negatives.
      zh: 批量含 $N$ 个图文对时，每张图像有 $N - 1$ 个负样本。
  symmetric:
    says:
      en: The loss matches images to texts, and it matches texts to images.
      zh: 损失兼顾图像到文本和文本到图像两个方向。
    why:
      en: The cross-entropies of the rows and of the columns are averaged.
      zh: 按行和按列的交叉熵取平均。
  scales:
    says:
      en: Its results improve with more data, larger models and added compute.
      zh: 增加数据、模型规模和算力，其效果随之提升。
    why:
      en: Its zero-shot error fell steadily as training was scaled up, and web pairs supply the data without annotators.
      zh: 训练规模扩大时，其零样本错误率稳步下降；所需的图文对取自互联网，无需人工标注。
myths:
  captions:
    says:
      en: It is trained to generate each image's caption, word by word.
      zh: 它的训练任务是逐词生成每张图像的描述。
    why:
      en: It learns to pick the matching text, and generates nothing.
      zh: 它学习的是选出匹配的文本，并不生成文本。
    contradicts: symmetric
  cross-attention:
    says:
      en: Its image encoder attends to the words of the paired text.
      zh: 其图像编码器对配对文本的词做注意力。
    why:
      en: The encoders are independent, and meet in the similarity alone.
      zh: 两个编码器相互独立，只在计算相似度时才有联系。
    contradicts: two-encoders
  augmented-pairs:
    says:
      en: Its positive pairs are two augmented views of the same image.
      zh: 其正样本对是同一图像的两个增强视图。
    why:
      en: That is SimCLR. CLIP pairs an image with its text.
      zh: 那是 SimCLR；CLIP 的正样本对是图像及其文本。
    contradicts: [in-batch, symmetric, two-encoders, web-pairs]
  closed-labels:
    says:
      en: Its training texts come from a fixed list of 1,000 class names.
      zh: 其训练文本取自固定的 1000 个类别名称。
    why:
      en: They are free text, which is why it is not tied to a list of classes.
      zh: 训练文本是自由文本，所以它不受类别表限制。
    contradicts: web-pairs
  needs-boxes:
    says:
      en: Training needs boxes that link a text's words to its image's regions.
      zh: 训练需要用边界框标出各个词对应的图像区域。
    why:
      en: It needs to know which text goes with which image, and no more.
      zh: 它只需要知道哪段文本与哪张图像配对。
