topic: 6.transfer
difficulty: 1
about:
  en: transfer learning with a pretrained CNN
  zh: 基于预训练 CNN 的迁移学习
facts:
  generic:
    says:
      en: Early layers' features transfer more widely than late layers'.
      zh: 浅层特征比深层特征更容易迁移。
    why:
      en: Edges and textures are useful for most images.
      zh: 边缘和纹理对大多数图像都有用。
  head:
    says:
      en: With little data, training just a new last layer can work.
      zh: 数据很少时，可以只训练新的最后一层。
    why:
      en: Few trained parameters leave little room to overfit.
      zh: 需要训练的参数少，不易过拟合。
  low-rate:
    says:
      en: The learning rate is usually lowered for fine-tuning.
      zh: 微调的学习率通常比预训练时更小。
    why:
      en: Large steps would destroy the pretrained features.
      zh: 步长太大会破坏预训练得到的特征。
  scratch:
    says:
      en: With enough data and time, training from scratch can be as good.
      zh: 数据和时间充足时，从头训练也能达到同等的效果。
    why:
      en: Pretraining then mainly speeds up convergence.
      zh: 此时预训练的作用主要是加快收敛。
  other-tasks:
    says:
      en: A network pretrained to classify can help in detection.
      zh: 用分类任务预训练的网络也有助于目标检测。
    why:
      en: Its conv layers serve as the detector's backbone.
      zh: 其卷积层可以用作检测器的骨干网络。
myths:
  same-classes:
    says:
      en: The new task needs to have the same classes as the old one.
      zh: 新任务的类别需要与预训练任务相同。
    why:
      en: The last layer is replaced to suit the new classes.
      zh: 可以替换最后一层来适应新的类别。
    contradicts: [head, other-tasks]
  less-data:
    says:
      en: The less data there is, the more layers should be fine-tuned.
      zh: 新任务的数据越少，应当微调的层就越多。
    why:
      en: With less data, more layers are frozen to avoid overfitting.
      zh: 数据越少，越应冻结更多的层以免过拟合。
    contradicts: head
  frozen-skipped:
    says:
      en: Layers that are frozen are left out of the forward pass.
      zh: 被冻结的各层不再参与前向传播。
    why:
      en: They still compute features; their weights are just not updated.
      zh: 它们仍然计算特征，只是权重不再更新。
  replace-first:
    says:
      en: The usual practice is to replace the first layer and keep the last.
      zh: 通常的做法是替换第一层，而保留最后一层。
    why:
      en: The last layer is the one tied to the old classes.
      zh: 与原任务的类别绑定的是最后一层。
    contradicts: [generic, head]
  reinitialize:
    says:
      en: Fine-tuning starts by resetting the conv weights at random.
      zh: 微调开始时，要把各卷积层的权重重新随机初始化。
    why:
      en: It starts from the pretrained weights.
      zh: 微调以预训练的权重为起点。
