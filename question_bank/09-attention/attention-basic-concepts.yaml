topic: 9.attention-basic
difficulty: 1
shows: [9.attention-basic, attention-structure]
about:
  en: softmax attention
  zh: 基于 softmax 的注意力机制
facts:
  sum-to-one:
    says:
      en: One query's weights over the inputs always sum to 1.
      zh: 一个查询对各输入的权重之和一定为 1。
    why:
      en: The softmax runs over the inputs.
      zh: softmax 是在各输入之间做的。
  weighted-mean:
    says:
      en: The output is a weighted average of the inputs' values.
      zh: 输出是各值的加权平均。
    why:
      en: The weights are positive and sum to 1.
      zh: 权重为正且和为 1。
  score-choices:
    says:
      en: The score can be a dot product, a cosine or a small network.
      zh: 得分可由点积、余弦或小型网络给出。
    why:
      en: Any function that rates how well a query and an input match will do.
      zh: 能衡量查询与输入匹配程度的函数都可以用来打分。
  shift:
    says:
      en: Adding a constant to all the scores changes no weight.
      zh: 给所有得分加上同一个常数，权重不变。
    why:
      en: The common factor $e^c$ cancels in the softmax.
      zh: 公因子 $e^c$ 在 softmax 中被约去。
  data-dependent:
    says:
      en: Attention weights are computed afresh for each query and input.
      zh: 注意力权重由当前的查询和输入算出。
    why:
      en: They are activations, and change with the data.
      zh: 权重是激活值，随数据而变化。
myths:
  picks-one:
    says:
      en: The output copies only the value with the highest score.
      zh: 输出只取得分最高的那个值。
    why:
      en: That is hard attention. A softmax gives every value some weight.
      zh: 那是硬注意力；softmax 给每个值都分配一定的权重。
    contradicts: weighted-mean
  negative:
    says:
      en: Inputs with negative scores get negative weights.
      zh: 得分为负的输入，其权重也为负。
    why:
      en: An exponential is positive, whatever the score.
      zh: 无论得分是多少，取指数后都为正。
  stored:
    says:
      en: Attention weights are stored parameters, fixed after training.
      zh: 注意力权重是模型参数，训练后固定不变。
    why:
      en: They are computed from each new input.
      zh: 权重由每次的输入计算得到。
    contradicts: data-dependent
  supervised:
    says:
      en: Training needs labels that say where the model should attend.
      zh: 训练时需要用标签指明模型应当关注的位置。
    why:
      en: Attention is differentiable, and is learned from the task's loss.
      zh: 注意力是可微的，靠任务本身的损失就能学习。
  doubling:
    says:
      en: Doubling all the scores leaves the weights unchanged.
      zh: 把所有得分都乘以 2，权重保持不变。
    why:
      en: The gaps between scores double, so the weights become sharper.
      zh: 得分之差加倍，权重会更加集中。
