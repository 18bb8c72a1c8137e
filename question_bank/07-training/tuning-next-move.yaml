topic: 7.hyperparams
tests: 7.hyperparams
given:
  case:
    one_of:
      - n: 1
        says:
          en: You have just written a classifier and its training loop, and have not yet run anything.
          zh: 你刚写好一个分类器及其训练代码，还没有运行过。
      - n: 2
        says:
          en: The initial loss is as expected, but you do not yet know whether the model can learn at all.
          zh: 初始损失符合预期，但还不知道模型究竟能否学到东西。
      - n: 3
        says:
          en: The model fits a handful of samples perfectly. You have not yet trained it on the full data.
          zh: 模型已能完全拟合少量样本，但还没有在全部数据上训练过。
      - n: 4
        says:
          en: On the full data, you have found a learning rate that cuts the loss within 100 iterations.
          zh: 在全部数据上，已找到能在 100 次迭代内使损失明显下降的学习率。
parts:
  move:
    kind: choice
    ask:
      en: <<case.says>> In the usual recipe for choosing hyperparameters, what comes next?
      zh: <<case.says>>按照选择超参数的常规步骤，下一步应做什么？
    options:
      initial:
        en: Check the initial loss, with weight decay off
        zh: 关闭权重衰减，检查初始损失
      overfit:
        en: Try to overfit a few of the training samples
        zh: 尝试在少量训练样本上过拟合
      rate: {en: Find a learning rate that makes the loss fall, zh: 寻找能使损失下降的学习率}
      coarse:
        en: Run a coarse search, a few epochs for each try
        zh: 做粗搜索，每组只训练几轮
    answer: initial if case.n == 1 else overfit if case.n == 2 else rate if case.n == 3 else coarse
    solution:
      en: |
        The cheap checks come first. Check the initial loss, overfit a few samples, find a learning rate, search
        coarsely, search finely, and read the curves.
      zh: 先做代价小的检查，顺序为：检查初始损失，在少量样本上过拟合，寻找学习率，粗搜索，细搜索，观察学习曲线。
