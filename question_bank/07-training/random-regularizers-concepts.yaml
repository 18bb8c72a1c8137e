topic: 7.random-regularizers
difficulty: 1
about:
  en: DropConnect, stochastic depth and data augmentation
  zh: DropConnect、随机深度和数据增强
facts:
  cuts-weights:
    says:
      en: DropConnect zeroes single weights at random in training.
      zh: DropConnect 在训练时随机把单个权重置零。
    why:
      en: Dropout zeroes activations, and DropConnect zeroes connections.
      zh: 暂退法置零的是激活值，DropConnect 置零的是连接。
  all-at-test:
    says:
      en: Stochastic depth uses all the residual blocks at test time.
      zh: 随机深度在测试时会使用网络所有的残差块。
    why: {en: Blocks are skipped in training only., zh: 只在训练时才跳过残差块。}
  shortcut:
    says:
      en: If a residual block is skipped, its shortcut carries the signal.
      zh: 残差块被跳过时，信号仍可经跳跃连接传递。
    why:
      en: Only the branch $F(x)$ is dropped from $F(x) + x$, which leaves $x$.
      zh: $F(x) + x$ 中去掉的只是残差分支 $F(x)$，$x$ 仍然保留。
  no-labelling:
    says:
      en: Random crops and flips add variety without new labelling.
      zh: 随机裁剪和翻转无须新的标注就能增加多样性。
    why: {en: The new image takes the label of the original., zh: 新图像沿用原图的标签。}
  task-dependent:
    says:
      en: A horizontal flip is not always a safe way to augment data.
      zh: 水平翻转并不总是安全的数据增强方式。
    why:
      en: It turns a left arrow into a right one, and a b into a d.
      zh: 它会把左箭头变成右箭头，把 b 变成 d。
myths:
  whole-units:
    says:
      en: DropConnect zeroes whole units, with all their connections.
      zh: DropConnect 置零的是整个单元及其所有连接。
    why:
      en: That is dropout. DropConnect cuts single weights.
      zh: 那是暂退法；DropConnect 切断的是单个权重。
    contradicts: cuts-weights
  shallower:
    says:
      en: Stochastic depth gives a shallower network for testing.
      zh: 随机深度会让测试时使用的网络变得更浅。
    why: {en: The test uses the full depth., zh: 测试时使用完整的深度。}
    contradicts: all-at-test
  adds-params:
    says:
      en: Augmentation helps by giving the model more parameters.
      zh: 数据增强靠增加模型的参数量来提升效果。
    why:
      en: It changes the data, and leaves the model as it is.
      zh: 它改变的是数据，模型保持不变。
  train-accuracy:
    says:
      en: These methods are meant to raise the accuracy on the training set.
      zh: 这些方法的目的是提高训练集上的准确率。
    why:
      en: They make training harder, in order to generalize better.
      zh: 它们加大训练的难度，以换取更好的泛化。
  same-crop:
    says:
      en: Augmentation must give an image the same crop in every epoch.
      zh: 数据增强必须在每一轮对同一图像做相同的裁剪。
    why:
      en: A new random crop each time is what adds variety.
      zh: 每次重新随机裁剪才能增加多样性。
