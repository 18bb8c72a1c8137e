topic: 7.early-stop
difficulty: 1
about: {en: early stopping and model ensembles, zh: 早停与模型集成}
facts:
  validation:
    says:
      en: Early stopping watches performance on the validation set.
      zh: 早停依据的是验证集上的模型表现。
    why:
      en: It estimates how well the model does on unseen data.
      zh: 它反映模型在未见数据上的表现。
  snapshot:
    says:
      en: The snapshot worth keeping need not be the last one.
      zh: 值得保留的模型未必是最后一轮的模型。
    why:
      en: It is the one with the best validation accuracy.
      zh: 应保留验证准确率最高的那个。
  costs-more:
    says:
      en: Running all members of an ensemble makes prediction costlier.
      zh: 集成要运行所有的成员模型，预测的开销更大。
    why: {en: Each member needs its own forward pass., zh: 每个成员都要做一次前向传播。}
  diversity:
    says:
      en: An ensemble gains the most when its members make different errors.
      zh: 各成员所犯的错误不同时，集成的收益最大。
    why:
      en: Averaging cancels errors that are not shared.
      zh: 取平均能抵消各成员不共有的错误。
  optimizer-gap:
    says:
      en: A lower training loss does not always mean a lower test error.
      zh: 训练损失更低，测试误差并不总是更低。
    why: {en: The extra fit may be overfitting., zh: 多出来的拟合可能只是过拟合。}
myths:
  test-set:
    says:
      en: The stopping epoch should be chosen on the test set.
      zh: 停止训练的轮次应当根据测试集的结果选择。
    why:
      en: That makes the test result optimistic. Use the validation set.
      zh: 这会使测试结果偏于乐观，应使用验证集。
    contradicts: validation
  train-rises:
    says:
      en: Overfitting shows itself as a rise in the training loss.
      zh: 过拟合的标志是训练损失开始上升。
    why:
      en: The training loss keeps falling, while validation gets worse.
      zh: 过拟合时训练损失仍在下降，变差的是验证集上的表现。
  average-weights:
    says:
      en: An ensemble averages the weights of separately trained networks.
      zh: 模型集成是对独立训练的各网络的权重取平均。
    why:
      en: It averages their predictions. Their units do not correspond.
      zh: 取平均的是预测结果；各网络的单元并不一一对应。
    contradicts: costs-more
  optimizer-cures:
    says:
      en: A faster optimizer always narrows the train-validation gap.
      zh: 更快的优化器总能缩小训练与验证之间的差距。
    why:
      en: It lowers the training loss. The gap calls for regularization or data.
      zh: 它降低的是训练损失；缩小差距要靠正则化或更多数据。
    contradicts: optimizer-gap
  copies-help:
    says:
      en: Averaging identical copies of one model improves its accuracy.
      zh: 对同一模型的相同副本取平均能提高准确率。
    why:
      en: They make the same predictions, so nothing changes.
      zh: 它们的预测完全相同，结果不会改变。
    contradicts: diversity
