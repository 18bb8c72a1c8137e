flattened-channels-only:
  did: {en: fed only the channels to the fully connected layer, zh: 展平时漏乘了高和宽}
  why:
    en: Flattening a feature map gives $C \cdot H \cdot W$ inputs.
    zh: 特征图展平后有 $C \cdot H \cdot W$ 个输入。
normalized-rows:
  did: {en: took the statistics across each sample, zh: 按样本（行）求了统计量}
  why:
    en: Batch normalization takes one mean and variance per feature, down the batch.
    zh: 批归一化对每个特征（列）在整个批量上求均值和方差。
