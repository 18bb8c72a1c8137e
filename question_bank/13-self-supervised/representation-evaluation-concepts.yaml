topic: 13.evaluation
difficulty: 2
about:
  en: evaluating self-supervised learning
  zh: 自监督学习的评价
facts:
  probe-frozen:
    says:
      en: A linear probe trains only a linear classifier on frozen features.
      zh: 线性探测只在冻结的特征上训练线性分类器。
    why:
      en: Its accuracy then reflects the features, as pretraining left them.
      zh: 这样，其准确率反映的就是预训练特征本身的质量。
  transfer:
    says:
      en: Good results on other data sets and tasks are evidence of good features.
      zh: 在其他数据集和任务上的表现可用来衡量特征的好坏。
    why:
      en: The features are learned in order to be transferred.
      zh: 学习特征的目的正是迁移到下游任务。
  clusters:
    says:
      en: Features that cluster by class are a sign of good pretraining.
      zh: 特征按类别聚成簇，是预训练效果好的迹象。
    why:
      en: Clustering and t-SNE show whether the features carry meaning.
      zh: 聚类和 t-SNE 可以显示特征是否包含语义。
  cost:
    says:
      en: Pretraining time and memory also matter when comparing methods.
      zh: 比较各方法时，也要考虑预训练的时间和显存开销。
    why:
      en: Cost is a criterion, beside quality, robustness and transfer.
      zh: 除特征质量、鲁棒性和迁移能力外，计算成本也是评价标准。
  robustness:
    says:
      en: Testing on corrupted images measures the features' robustness.
      zh: 在受损图像上测试可以衡量特征的鲁棒性。
    why:
      en: Good features stay useful when the input changes in unimportant ways.
      zh: 输入发生无关紧要的变化时，好的特征应依然有效。
myths:
  pretext-accuracy:
    says:
      en: Higher accuracy on the pretext task always means better features.
      zh: 代理任务的准确率越高，学到的特征就一定越好。
    why:
      en: A network can solve the task by a shortcut that does not transfer.
      zh: 网络可能靠无法迁移的捷径完成代理任务。
  probe-tunes:
    says:
      en: A linear probe updates the encoder together with the new classifier.
      zh: 线性探测会同时更新编码器和分类器的权重。
    why:
      en: That is fine-tuning. A probe leaves the encoder frozen.
      zh: 那是微调；线性探测时编码器是冻结的。
    contradicts: probe-frozen
  probe-unlabelled:
    says:
      en: A linear probe is trained without using class labels.
      zh: 训练线性探测的分类器不需要类别标签。
    why:
      en: The probe is supervised. It is the pretraining that needs no labels.
      zh: 线性探测是有监督的，不需要标签的是预训练。
  compare-losses:
    says:
      en: Different methods can be ranked by their final pretraining losses.
      zh: 不同的方法可以直接按照各自最终的预训练损失来排名。
    why:
      en: Losses of different tasks are not comparable.
      zh: 不同任务的损失之间没有可比性。
  probe-upper-bound:
    says:
      en: A linear probe's accuracy is the best that fine-tuning could reach.
      zh: 线性探测的准确率是微调所能达到的上限。
    why:
      en: Fine-tuning can adapt the features, and often does better.
      zh: 微调可以调整特征，结果往往更好。
