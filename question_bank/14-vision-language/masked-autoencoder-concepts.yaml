topic: 14.pretraining
difficulty: 2
shows:
- masked-autoencoder
tests:
- masked-autoencoder
about:
  en: masked autoencoders for images
  zh: 图像的掩码自编码器
facts:
  own-target:
    says:
      en: The training target comes from the input image itself.
      zh: 训练目标来自输入图像本身，无需另行标注。
    why:
      en: The hidden patches are the answer.
      zh: 被遮住的图像块就是答案。
  context:
    says:
      en: The model has to infer hidden content from the visible patches.
      zh: 模型要根据可见的图像块推断被遮住的内容。
    why:
      en: This forces it to learn how the parts of an image relate.
      zh: 这迫使它学习图像各部分之间的关系。
  encoder-kept:
    says:
      en: For recognition, the encoder is kept and the decoder is discarded.
      zh: 用于识别任务时保留编码器，丢弃解码器。
    why:
      en: The decoder serves the reconstruction task.
      zh: 解码器是为重建任务服务的。
  generative:
    says:
      en: Its training goal is generative, not discriminative.
      zh: 其训练目标是生成式的，而不是判别式的。
    why:
      en: It produces the missing content, instead of telling samples apart.
      zh: 它生成缺失的内容，而不是区分不同的样本。
myths:
  object-masks:
    says:
      en: Its masks are object outlines that people have drawn.
      zh: 它使用的掩码是由人工标注出来的物体轮廓。
    why:
      en: The patches to hide are chosen at random.
      zh: 要遮住的图像块是随机选取的。
    contradicts: own-target
  negatives:
    says:
      en: It needs a large batch in order to have enough negative samples.
      zh: 它需要很大的批量，以获得足够多的负样本。
    why:
      en: A reconstruction loss has no negatives.
      zh: 重建损失不使用负样本。
  fixed-mask:
    says:
      en: The same positions are hidden in each image throughout training.
      zh: 训练过程中，各图像被遮住的位置都相同。
    why:
      en: A new mask is drawn each time.
      zh: 掩码每次都重新随机生成。
  predicts-where:
    says:
      en: Its task is to predict which of the patches have been hidden.
      zh: 它的任务是判断图中哪些图像块被遮住了。
    why:
      en: Their positions are given. It predicts their content.
      zh: 被遮住的位置是已知的，要预测的是其内容。
    contradicts: context
