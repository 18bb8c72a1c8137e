topic: 13.pretext
difficulty: 1
shows:
- pretext-idea
tests:
- pretext-idea
about:
  en: self-supervised pretraining
  zh: 自监督预训练
facts:
  labels-from-data:
    says:
      en: A pretext task's labels are generated from the data itself.
      zh: 代理任务的标签是由数据本身自动生成的。
    why:
      en: The program that transforms an image knows the answer.
      zh: 对图像做变换的程序本身就知道答案。
  encoder-matters:
    says:
      en: Later tasks keep the encoder, and discard the pretext head.
      zh: 编码器留给下游任务使用，代理任务的输出头被丢弃。
    why:
      en: The aim is the representation, and the head serves the pretext task alone.
      zh: 目的是学到特征表示，输出头只为代理任务服务。
  few-labels:
    says:
      en: The downstream task can then make do with fewer human labels.
      zh: 预训练后，下游任务可以少用人工标签。
    why:
      en: With good features, only a small head is left to learn.
      zh: 有了好的特征，只需再学一个很小的输出头。
  ordinary-losses:
    says:
      en: It can use the same loss functions as in supervised learning.
      zh: 它可以使用与监督学习相同的损失函数。
    why:
      en: Pretext tasks are classification or regression with automatic targets.
      zh: 代理任务就是目标自动生成的分类或回归问题。
  more-data:
    says:
      en: It can learn from any image, whether it is labelled or not.
      zh: 任何图像不论有无标签都能用于预训练。
    why:
      en: It needs no annotation, so it scales to large collections.
      zh: 它不需要标注，因此能扩展到大规模数据。
myths:
  annotators:
    says:
      en: People label a pretext task's images, but cheaply.
      zh: 代理任务的标签也由人工标注，但成本低。
    why:
      en: The labels are made automatically.
      zh: 代理任务的标签是自动生成的。
    contradicts:
    - labels-from-data
    - more-data
  no-target:
    says:
      en: It trains the network without any target or loss function.
      zh: 它训练时没有任何预测目标和损失。
    why:
      en: It has both. What it lacks is human annotation.
      zh: 两者都有，它只是不用人工标注。
    contradicts:
    - labels-from-data
    - ordinary-losses
  same-classes:
    says:
      en: The pretext and downstream tasks need the same classes.
      zh: 代理任务与下游任务的类别须一一对应。
    why:
      en: The downstream task gets a new head, with its own classes.
      zh: 下游任务使用新的输出头，有自己的类别。
  names-classes:
    says:
      en: The pretrained encoder names the downstream classes by itself.
      zh: 预训练的编码器能直接给出下游任务的类别名称。
    why:
      en: It outputs features. Labelled examples link them to the classes.
      zh: 编码器输出的是特征，还要靠带标签的样本把特征与类别对应起来。
  reinitialized:
    says:
      en: The encoder is initialized afresh for the downstream task.
      zh: 用于下游任务时，编码器要重新随机初始化。
    why:
      en: That would throw away what the pretraining learned.
      zh: 那样会丢掉预训练学到的一切。
    contradicts: encoder-matters
