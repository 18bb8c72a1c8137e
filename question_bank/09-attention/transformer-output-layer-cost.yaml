topic: 9.complexity
difficulty: 1
shows: transformer-structure
tests: [attention-cost]
given:
  source: {one_of: [24, 36, 48]}
  target: {one_of: [20, 30, 40, 50]}
  d: {one_of: [128, 256, 512]}
  words: {one_of: [8000, 10000, 20000, 30000]}
text:
  en: |
    A Transformer of width $d = <<d>>$ is trained on a pair with <<source>> source tokens and <<target>> target
    positions. Its final linear layer and softmax predict words from a vocabulary of <<words>>.
  zh: |
    维数 $d = <<d>>$ 的 Transformer 在一个句对上训练，源序列有 <<source>> 个词元，目标序列有 <<target>> 个位置。
    最后的线性层和 softmax 在大小为 <<words>> 的词表上做预测。
parts:
  logits:
    kind: integer
    ask:
      en: How many scores (logits) does the linear layer output for this pair?
      zh: 对这个句对，线性层共输出多少个得分（logits）？
    answer: target * words
    solution:
      en: 'Each target position scores the whole vocabulary: $<<target>> \cdot <<words>> = <<answer>>$.'
      zh: 每个目标位置都对整个词表打分：$<<target>> \cdot <<words>> = <<answer>>$。
  macs:
    kind: integer
    ask:
      en: How many multiply-adds does that take, leaving out the biases?
      zh: 不计偏置，这需要多少次乘加？
    answer: logits * d
    solution:
      en: 'Each score is a dot product of length $d$: $<<logits>> \cdot <<d>> = <<answer>>$.'
      zh: 每个得分是一次长度为 $d$ 的点积：$<<logits>> \cdot <<d>> = <<answer>>$。
mistakes:
  output-layer-one-position:
    logits: words
  output-layer-source-length:
    logits: source * words
