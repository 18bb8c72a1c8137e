topic: 3.implicit-regularizers
difficulty: 1
shows: [3.implicit-regularizers, 6.batchnorm, 7.dropout, 7.random-regularizers]
about: {en: implicit regularizers, zh: 隐式正则化}
facts:
  no-term:
    says:
      en: Dropout regularizes without adding a new term to the loss.
      zh: Dropout 无需在损失中加项就能起正则化作用。
    why:
      en: It works by injecting noise into the activations.
      zh: 它靠向激活值注入噪声起作用。
  batch-noise:
    says:
      en: Noisy batch statistics make batch norm a mild regularizer.
      zh: 批量统计量的噪声使批归一化有轻微的正则化作用。
    why:
      en: A sample's output depends on which others share its batch.
      zh: 一个样本的输出取决于同一批量中的其他样本。
  depth:
    says:
      en: Stochastic depth skips random layers during training.
      zh: 随机深度在训练阶段随机跳过一些层。
    why:
      en: Each training pass bypasses a random set of blocks. Testing uses them all.
      zh: 训练时每次前向传播随机绕过一部分残差块，测试时才使用完整的网络。
  fractional:
    says:
      en: Fractional pooling draws its regions at random.
      zh: 分数池化随机地划分池化区域。
    why:
      en: Its grid is drawn anew for each training pass, so the network cannot rely on a fixed one.
      zh: 训练时每次前向传播都重新划分，网络因此不能依赖某一种固定的划分。
  coadapt:
    says:
      en: Dropout discourages units from relying on particular others.
      zh: Dropout 能抑制神经元对某些特定神经元的依赖。
    why:
      en: The other unit may be missing in the next pass.
      zh: 被依赖的神经元在下一次前向传播中可能被丢弃。
myths:
  penalty:
    says:
      en: Dropout adds a penalty on the number of active units to the loss.
      zh: Dropout 在损失中加入对激活神经元个数的惩罚。
    why:
      en: The loss function is unchanged. Units are masked at random.
      zh: 损失函数不变，只是随机屏蔽神经元。
    contradicts: no-term
  permanent:
    says:
      en: A unit that dropout removes stays out in the later steps.
      zh: 被 Dropout 丢弃的神经元此后就不再参与训练。
    why: {en: A new mask is drawn for each pass., zh: 每次前向传播都会重新抽取掩码。}
  large-batch:
    says:
      en: Batch norm's noise grows as the batch gets larger.
      zh: 批量越大，批归一化引入的噪声越强。
    why:
      en: Larger batches give steadier statistics, so the noise falls.
      zh: 批量越大，统计量越稳定，噪声越弱。
    contradicts: batch-noise
  exclusive:
    says:
      en: An implicit regularizer rules out using an L2 penalty as well.
      zh: 隐式正则化与 L2 正则不能并用。
    why: {en: They are often used together., zh: 两者经常同时使用。}
  channels:
    says:
      en: Stochastic depth drops random channels within a layer.
      zh: 随机深度随机丢弃一层中的部分通道。
    why: {en: It skips whole layers or residual blocks., zh: 它跳过的是整个层或残差块。}
    contradicts: depth
