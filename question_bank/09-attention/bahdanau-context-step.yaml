topic: 9.bahdanau
difficulty: 2
shows: [9.bahdanau, seq2seq-structure, bahdanau-query]
given:
  h: {between: [-1, 1], step: 0.2, except: [0], shape: [3], distinct: true}
  s: {between: [-0.8, 0.8], step: 0.2, except: [0]}
  ws: {one_of: [-1, -0.5, 0.5]}
  wh: {one_of: [0.5, 1.5, 2]}
  v: {one_of: [1.5, 2]}
text:
  en: |
    A seq2seq model with Bahdanau attention has scalar states. The encoder's states are
    $(h_1, h_2, h_3) = <<h>>$, and the decoder's previous state is $s_{t-1} = <<s>>$. The alignment score is
    $e_{t,i} = v \tanh(w_s s_{t-1} + w_h h_i)$, with $v = <<v>>$, $w_s = <<ws>>$ and $w_h = <<wh>>$.
  zh: |
    某带 Bahdanau 注意力的 seq2seq 模型的状态均为标量。编码器状态为 $(h_1, h_2, h_3) = <<h>>$，
    解码器上一步的状态为 $s_{t-1} = <<s>>$。对齐得分为 $e_{t,i} = v \tanh(w_s s_{t-1} + w_h h_i)$，
    其中 $v = <<v>>$，$w_s = <<ws>>$，$w_h = <<wh>>$。
steps:
  z:
    value: ws * s + wh * h
    solution: $w_s s_{t-1} + w_h h = <<ws>> \cdot <<s>> + <<wh>> \cdot <<h>> = <<z>>$
parts:
  scores:
    kind: matrix
    places: 3
    ask:
      en: Find the scores $(e_{t,1}, e_{t,2}, e_{t,3})$.
      zh: 求得分 $(e_{t,1}, e_{t,2}, e_{t,3})$。
    answer: v * tanh(z)
    solution: $e_t = <<v>> \tanh <<z>> = <<answer>>$
  a:
    kind: matrix
    places: 3
    ask:
      en: Find the attention weights $(a_{t,1}, a_{t,2}, a_{t,3})$.
      zh: 求注意力权重 $(a_{t,1}, a_{t,2}, a_{t,3})$。
    answer: softmax(scores)
    solution: $a_t = \mathrm{softmax}(e_t) = <<exp(scores)>> / <<sum(exp(scores))>> = <<answer>>$
  context:
    kind: number
    places: 2
    ask:
      en: Find the context $c_t$.
      zh: 求上下文 $c_t$。
    answer: dot(a, h)
    solution: $c_t = \sum_i a_{t,i} h_i = <<show.dot(a, h)>> = <<answer>>$
mistakes:
  bahdanau-query-omitted:
    z: wh * h
  attention-softmax-skipped:
    a: scores
  attention-plain-average:
    context: mean(h)
