topic: 13.simclr
difficulty: 2
about:
  en: SimCLR
  zh: SimCLR
facts:
  two-views:
    says:
      en: Two random augmentations of one image form a positive pair.
      zh: 同一图像的两次随机增强构成一个正样本对。
    why:
      en: The encoder learns what the two views have in common.
      zh: 编码器由此学到两个视图共有的内容。
  large-batch:
    says:
      en: It gains from large batches, which supply more negatives.
      zh: 批量越大，负样本越多，因此它受益于大批量。
    why:
      en: Its negatives are the other images' views in the batch.
      zh: 其负样本就是同一批量中其他图像的视图。
  cosine:
    says:
      en: It scores a pair of views by their cosine similarity.
      zh: 它使用余弦相似度来给一对视图打分。
    why:
      en: The projected vectors are normalized before their dot product.
      zh: 投影后的向量先归一化，再求内积。
  head-loss:
    says:
      en: Its loss is computed on the output of a projection head.
      zh: 它的对比损失是在投影头的输出之上计算的。
    why:
      en: The head lets the encoder keep information that the loss would discard.
      zh: 有了投影头，编码器就能保留对比损失会舍弃的信息。
  shared-encoder:
    says:
      en: Both views of an image go through an encoder with the same weights.
      zh: 一张图像的两个视图经过的是权重相同的编码器。
    why:
      en: There is one encoder, trained through both views.
      zh: 编码器只有一个，两个视图都向它回传梯度。
myths:
  head-kept:
    says:
      en: Downstream tasks normally use the projection head's output.
      zh: 下游任务通常使用投影头输出的向量。
    why:
      en: The head is discarded, and the encoder's output is used.
      zh: 投影头被丢弃，下游任务使用编码器的输出。
  queue:
    says:
      en: It takes its negatives from a queue of past batches.
      zh: 它从一个保存着以往批量的队列中取出负样本。
    why:
      en: That is MoCo. SimCLR uses the current batch.
      zh: 那是 MoCo 的做法；SimCLR 使用当前批量。
    contradicts: large-batch
  weak-augmentation:
    says:
      en: It works best when an image's two views are nearly identical.
      zh: 同一图像的两个视图几乎相同时，其效果最好。
    why:
      en: The task is then too easy. Strong cropping and colour changes matter.
      zh: 那样任务过于简单；较强的裁剪和颜色扰动很重要。
  predicts-augmentation:
    says:
      en: It trains the network to name the augmentation that was applied.
      zh: 它训练网络判断图像经过的是哪一种数据增强。
    why:
      en: It trains the output to be the same under different augmentations.
      zh: 它要求输出在不同的增强下保持一致。
  class-head:
    says:
      en: Its projection head outputs a probability for each object class.
      zh: 它的投影头输出图像属于各个物体类别的概率。
    why:
      en: The head outputs an embedding. There are no classes.
      zh: 投影头输出的是嵌入向量，与类别无关。
    contradicts: [head-loss, cosine]
