topic: 14.pretraining
difficulty: 1
shows: [14.pretraining, masked-autoencoder]
about:
  en: ways of pretraining a vision model
  zh: 视觉模型的各种预训练方式
facts:
  labels-cost:
    says:
      en: Supervised pretraining is limited by the cost of human labels.
      zh: 有监督预训练受限于人工标注的高昂成本。
    why:
      en: Each image has to be labelled, from a fixed list of classes.
      zh: 每张图像都要按固定的类别表标注。
  image-contrastive:
    says:
      en: Image contrastive pretraining needs only unlabelled images.
      zh: 图像对比预训练只需要图像，不需要人工标签。
    why:
      en: Its positives are views of the same image.
      zh: 其正样本是同一图像的不同视图。
  aligns:
    says:
      en: Language-image contrastive pretraining aligns images and their texts.
      zh: 语言-图像对比预训练使两种模态相互对齐。
    why:
      en: Matching images and texts get nearby embeddings.
      zh: 相互匹配的图像和文本得到相近的嵌入。
  reconstructs:
    says:
      en: A masked autoencoder learns by rebuilding hidden parts of its input.
      zh: 掩码自编码器通过重建被遮住的部分来学习。
    why:
      en: To fill the gaps it has to learn the structure of images.
      zh: 要补全缺失部分，就得学到图像的结构。
myths:
  supervised-open:
    says:
      en: A supervised classifier's head can name classes outside its label set.
      zh: 有监督分类器能输出其标签集以外的类别。
    why:
      en: Its head has one output for each class in a closed list.
      zh: 其输出头只对应一个封闭类别表中的各个类别。
  contrastive-pixels:
    says:
      en: Contrastive pretraining minimizes only the error of rebuilt pixels.
      zh: 对比预训练最小化的只是像素的重建误差。
    why:
      en: It compares embeddings, and has no pixel decoder.
      zh: 它比较的是嵌入，没有像素解码器。
  unpaired:
    says:
      en: Language-image contrastive pretraining needs no image-text pairing.
      zh: 语言-图像对比预训练不需要图文的配对关系。
    why:
      en: The pairing is its training signal.
      zh: 图文的配对关系正是它的监督信号。
    contradicts: aligns
  image-only-text:
    says:
      en: Image contrastive pretraining alone allows search by text.
      zh: 仅靠图像对比预训练，就能用文字检索图像。
    why:
      en: It has no text encoder, and has seen no language.
      zh: 它没有文本编码器，也没有见过语言。
