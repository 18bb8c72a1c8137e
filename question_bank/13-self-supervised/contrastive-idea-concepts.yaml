topic: 13.infonce
difficulty: 1
shows:
- contrastive-idea
tests:
- contrastive-idea
about:
  en: contrastive learning on unlabelled images
  zh: 无标签图像上的对比学习
facts:
  pull-push:
    says:
      en: It draws an anchor toward its positive and away from its negatives.
      zh: 它把锚点与正样本拉近，把锚点与负样本推远。
    why:
      en: The positive should score higher than the negatives.
      zh: 目标是使正样本的得分高于负样本。
  features-compared:
    says:
      en: Similarity is measured between features, not between pixels.
      zh: 相似度是在特征之间而不是像素之间计算的。
    why:
      en: The score is a function of the encoder's outputs.
      zh: 得分是编码器输出的函数。
  false-negatives:
    says:
      en: A negative may happen to be of the anchor's own class.
      zh: 负样本有可能恰好与锚点属于同一类别。
    why:
      en: Without labels, other images count as negatives whatever they show.
      zh: 没有标签时，其他图像不论内容如何都被当作负样本。
  collapse:
    says:
      en: Negatives discourage giving every image the same feature vector.
      zh: 负样本能防止所有图像被映射为同一个特征。
    why:
      en: If positives were merely pulled together, a constant output would be optimal.
      zh: 若只拉近正样本，输出常数就是最优解。
myths:
  class-positives:
    says:
      en: Positives are found by looking up images with the anchor's class label.
      zh: 正样本是按锚点的类别标签找出的图像。
    why:
      en: There are no labels. A positive is another view of the same image.
      zh: 没有标签可用，正样本是同一图像的另一个视图。
  reconstructs:
    says:
      en: It needs a decoder that rebuilds the anchor image's pixels.
      zh: 它需要用解码器来重建锚点图像的像素。
    why:
      en: It compares features, and reconstructs nothing.
      zh: 它只比较特征，不做重建。
    contradicts: features-compared
  noise-negatives:
    says:
      en: Negatives are made by adding noise to the anchor image.
      zh: 负样本是给锚点图像添加噪声而得到的。
    why:
      en: An altered copy of the anchor is a positive. Negatives come from other images.
      zh: 锚点经变换得到的是正样本，负样本来自其他图像。
    contradicts: false-negatives
  class-count:
    says:
      en: It must be told how many object classes the data set contains.
      zh: 它必须预先知道数据集中共有多少个物体类别。
    why:
      en: It tells instances apart, and has no list of classes.
      zh: 它区分的是各个实例，不需要类别表。
