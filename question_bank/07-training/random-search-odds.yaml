topic: 7.hyperparams
given:
  k: {between: [2, 5]}
  m: {between: [2, 4]}
  low: {between: [-7, -5]}
  good: {between: [-4, -3]}
  n: k**m
require:
  - 8 <= n <= 25
text:
  en: |
    You can afford <<n>> trials to tune <<m>> hyperparameters, of which only the learning rate matters. It is
    searched between $10^<<low>>$ and $10^{-1}$, and is good between $10^<<good>>$ and $10^<<good + 0.5>>$.
  zh: |
    现有 <<n>> 次试验的预算，用来调 <<m>> 个超参数，其中只有学习率真正重要。
    学习率的搜索范围是 $10^<<low>>$ 到 $10^{-1}$，落在 $10^<<good>>$ 与 $10^<<good + 0.5>>$ 之间即为合适。
parts:
  grid:
    kind: integer
    points: 1
    ask:
      en: |
        A grid search uses all the trials, and gives every hyperparameter the same number of values. How many
        different learning rates does it try?
      zh: 若把全部预算用于网格搜索，且每个超参数的取值个数相同，共能试到多少个不同的学习率？
    answer: k
    solution:
      en: $<<k>>^<<m>> = <<n>>$, so it tries just <<answer>>.
      zh: $<<k>>^<<m>> = <<n>>$，故只能试到 <<answer>> 个。
  one:
    kind: number
    places: 3
    ask:
      en: Random search draws the learning rate's exponent uniformly. What is the probability that one trial is good?
      zh: 随机搜索对学习率的指数均匀采样。一次试验取到合适学习率的概率是多少？
    answer: 0.5 / (-1 - low)
    solution: $0.5 / (-1 - <<low>>) = <<answer>>$
  some:
    kind: number
    places: 2
    ask:
      en: What is the probability that at least one of <<n>> independent trials is good?
      zh: <<n>> 次独立试验中至少有一次取到合适学习率的概率是多少？
    answer: 1 - (1 - one)**n
    solution: $1 - (1 - <<one>>)^<<n>> = <<answer>>$
mistakes:
  search-grid-values-as-trials:
    grid: n
  search-uniform-scale:
    one: (10**(good + 0.5) - 10**good) / (0.1 - 10**low)
  search-miss-for-hit:
    some: 1 - some
