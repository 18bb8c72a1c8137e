topic: 13.evaluation
difficulty: 2
tests: 13.evaluation
given:
  case:
    one_of:
    - key: first
      says:
        en: Their pretext accuracies are 71% and 98%, and their linear-probe accuracies on the downstream task 68% and 45%.
        zh: 两者的代理任务准确率分别为 71% 和 98%，在下游任务上的线性探测准确率分别为 68% 和 45%。
      why:
        en: The linear probe measures this directly. Pretext accuracy does not.
        zh: 线性探测直接衡量这一点，代理任务的准确率则不能。
    - key: second
      says:
        en: Their pretraining losses are 0.2 and 3.1, and their linear-probe accuracies on the downstream task 48% and 70%.
        zh: 两者的预训练损失分别为 0.2 和 3.1，在下游任务上的线性探测准确率分别为 48% 和 70%。
      why:
        en: The linear probe measures this directly. The pretraining loss does not.
        zh: 线性探测直接衡量这一点，预训练损失则不能。
    - key: equal
      says:
        en: Their pretext accuracies are 95% and 62%, and both have a linear-probe accuracy of 66% on the downstream task.
        zh: 两者的代理任务准确率分别为 95% 和 62%，在下游任务上的线性探测准确率都是 66%。
      why:
        en: The linear probes agree, and pretext accuracy does not measure the features.
        zh: 两者的线性探测结果相同，而代理任务的准确率不能衡量特征的好坏。
    - key: unknown
      says:
        en: P scores 96% at predicting rotations, and Q scores 74% at solving jigsaws. Nothing else has been measured yet.
        zh: P 的旋转预测准确率为 96%，Q 的拼图准确率为 74%，其他指标尚未测量。
      why:
        en: Pretext accuracies do not measure the features. A linear probe is needed.
        zh: 代理任务的准确率不能衡量特征的好坏，还需要做线性探测。
parts:
  pick:
    kind: choice
    ask:
      en: Two self-supervised encoders, P and Q, are candidates for one downstream task. <<case.says>> How do their frozen features compare for linear classification?
      zh: 某下游任务有两个候选的自监督编码器 P 和 Q。<<case.says>>用于线性分类时，两者的冻结特征相比如何？
    options:
      first:
        en: P's are better
        zh: P 的特征更好
      second:
        en: Q's are better
        zh: Q 的特征更好
      equal:
        en: They are about equally good
        zh: 两者的特征大致一样好
      unknown:
        en: The results allow no comparison
        zh: 现有结果不能用于比较
    answer: case.key
    solution: <<case.why>>
