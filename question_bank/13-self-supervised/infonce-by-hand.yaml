topic: 13.infonce
difficulty: 2
tests: infonce-formula
given:
  positive: {between: [0.5, 0.9], step: 0.1}
  negatives: {shape: [3], between: [-0.4, 0.6], step: 0.1, distinct: true}
  tau: {one_of: [0.2, 0.25, 0.5]}
text:
  en: |
    An anchor has similarity <<positive>> with its positive, and similarities $<<show.list(negatives)>>$ with its three
    negatives. InfoNCE uses the logits $s / \tau$, where $s$ is a similarity and the temperature is $\tau = <<tau>>$.
  zh: |
    某锚点与正样本的相似度为 <<positive>>，与三个负样本的相似度分别为 $<<show.list(negatives)>>$。InfoNCE 以 $s / \tau$ 作为 logit，其中
    $s$ 为相似度，温度系数 $\tau = <<tau>>$。
steps:
  logits:
    value: concat([positive], negatives) / tau
    solution: $s / \tau = <<logits>>$
  total:
    value: sum(exp(logits))
    solution: $\sum_j e^{s_j / \tau} = <<show.sum(exp(logits))>> = <<total>>$
parts:
  chance:
    kind: number
    places: 3
    ask: {en: 'What probability does InfoNCE give to the positive?', zh: InfoNCE 赋予正样本的概率是多少？}
    answer: exp(logits[0]) / total
    solution: $p = <<exp(logits[0])>> / <<total>> = <<answer>>$
  loss:
    kind: number
    places: 3
    ask: {en: Find the InfoNCE loss of this anchor., zh: 求该锚点的 InfoNCE 损失。}
    answer: -ln(chance)
    solution: $L = -\ln p = -\ln <<chance>> = <<answer>>$
mistakes:
  infonce-positive-left-out:
    total: sum(exp(logits[1:]))
  temperature-ignored:
    tau: 1
  temperature-multiplied:
    tau: 1 / tau
  log-base-ten:
    loss: -log10(chance)
