topic: 7.random-regularizers
tests: 7.random-regularizers
given:
  L: {one_of: [8, 10, 12, 16, 20, 24]}
  last: {one_of: [0.2, 0.3, 0.4, 0.5]}
text:
  en: |
    A ResNet with <<L>> residual blocks is trained with stochastic depth. In each training pass, block $l$ (from 1
    to <<L>>) is skipped with probability $<<last>> \cdot l / <<L>>$.
  zh: |
    用随机深度训练一个含 <<L>> 个残差块的 ResNet。每次训练的前向传播中，
    第 $l$ 个块（$l$ 从 1 到 <<L>>）被跳过的概率为 $<<last>> \cdot l / <<L>>$。
parts:
  train:
    kind: number
    ask:
      en: How many blocks run in a training pass, on average?
      zh: 训练时，一次前向传播平均执行多少个块？
    answer: L - last * (L + 1) / 2
    solution:
      en: |
        The skip probabilities sum to $<<last>> \cdot (<<L>> + 1) / 2 = <<last * (L + 1) / 2>>$, which leaves
        $<<L>> - <<last * (L + 1) / 2>> = <<answer>>$.
      zh: |
        各块被跳过的概率之和为 $<<last>> \cdot (<<L>> + 1) / 2 = <<last * (L + 1) / 2>>$，
        故平均执行 $<<L>> - <<last * (L + 1) / 2>> = <<answer>>$ 个。
  test:
    kind: number
    points: 1
    ask:
      en: How many run at test time?
      zh: 测试时执行多少个块？
    answer: L
    solution: {en: The test uses all <<answer>> blocks., zh: 测试时使用全部 <<answer>> 个块。}
mistakes:
  stochastic-depth-skip-for-keep:
    train: L - train
  stochastic-depth-at-test:
    test: train
