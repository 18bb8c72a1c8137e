title: {en: Encoder-decoder with attention, zh: 带注意力的编码器-解码器}
size: [400, 222]
box: [44, 22]
decoys: [pool]

types:
  encoder: {name: {en: Encoder state, zh: 编码器状态}, fill: mid}
  decoder: {name: {en: Decoder state, zh: 解码器状态}, fill: mid}
  score: {name: {en: Alignment scores, zh: 对齐分数}}
  context: {name: {en: Weighted sum, zh: 加权求和}}
  token: {name: {en: Token, zh: 词元}, shape: text}

nodes:
  x1: {type: token, at: [70, 212], label: $x_1$}
  h1: {type: encoder, at: [70, 172], label: $h_1$}
  x2: {type: token, at: [140, 212], label: $x_2$}
  h2: {type: encoder, at: [140, 172], label: $h_2$}
  x3: {type: token, at: [210, 212], label: $x_3$}
  h3: {type: encoder, at: [210, 172], label: $h_3$}
  s-old: {type: decoder, at: [280, 116], label: '$s_{t-1}$'}
  score: {type: score, at: [140, 116], size: [170, 22], note: {text: '$e_{t,i}$', at: [13, -22]}}
  softmax: {type: softmax, at: [140, 70], size: [170, 22], note: {text: '$a_{t,i}$', at: [13, -22]}}
  context: {type: context, at: [140, 24], size: [170, 22], note: {text: $c_t$, at: [130, -8]}}
  s-new: {type: decoder, at: [356, 116], label: $s_t$}
  y-old: {type: token, at: [356, 172], label: '$y_{t-1}$'}
  y-new: {type: token, at: [366, 60], label: $y_t$, size: [16, 16]}

rubric:
  - id: encoder
    name: {en: The chain of states at the bottom, zh: 底部的状态链}
    text:
      en: The encoder reads the inputs in order.
      zh: 编码器依次读入各输入。
    edges: [x1 -> h1, x2 -> h2, x3 -> h3, h1 -> h2, h2 -> h3]
  - id: scores
    name: {en: 'The step that gives $e_{t,i}$, and its inputs', zh: '得到 $e_{t,i}$ 的一步及其输入'}
    text:
      en: Every encoder state is scored against the previous decoder state.
      zh: 用上一个解码器状态为每个编码器状态打分。
    edges: [h1 -> score, h2 -> score, h3 -> score, s-old -> score]
  - id: weights
    name: {en: 'The step that gives $a_{t,i}$', zh: '得到 $a_{t,i}$ 的一步'}
    text:
      en: A softmax turns the scores into weights.
      zh: softmax 把分数变为权重。
    edges: [score -> softmax]
  - id: context
    name: {en: 'The step that gives $c_t$, and its inputs', zh: 得到 $c_t$ 的一步及其输入}
    text:
      en: The context is the weighted sum of all the encoder states.
      zh: 上下文向量是所有编码器状态的加权和。
    edges:
      - softmax -> context
      - h1 -> context y=146 x=30 y=24
      - h2 -> context y=146 x=30 y=24
      - h3 -> context y=146 x=30 y=24
  - id: decoder
    name: {en: What the new decoder state reads, zh: 新的解码器状态的输入}
    text:
      en: The decoder reads its last state, the last token and the context.
      zh: 解码器读取上一状态、上一个词元和上下文向量。
    edges: [s-old -> s-new, y-old -> s-new, context -> s-new x=342, s-new -> y-new x=366]

errors:
  broken-encoder:
    item: encoder
    remove: [h1 -> h2]
    text:
      en: $h_1$ doesn't feed $h_2$, so the encoder is not recurrent there.
      zh: $h_1$ 没有送入 $h_2$，编码器的循环连接断了。
  no-query:
    item: scores
    remove: [s-old -> score]
    text:
      en: The scores ignore $s_{t-1}$, so every step would attend alike.
      zh: 打分没有用到 $s_{t-1}$，每一步的注意力都会相同。
  rectified:
    item: weights
    retype: {softmax: relu}
    text:
      en: A ReLU gives the weights, which then don't sum to 1. It should be a softmax.
      zh: 权重由 ReLU 得到，其和不为 1，应当用 softmax。
  no-states:
    item: context
    remove: [h1 -> context, h2 -> context, h3 -> context]
    text:
      en: The weighted sum gets only the weights. It also needs the encoder states.
      zh: 加权求和只得到了权重，还需要各编码器状态。
  no-recurrence:
    item: decoder
    remove: [s-old -> s-new]
    text:
      en: $s_t$ doesn't read $s_{t-1}$.
      zh: $s_t$ 没有读取 $s_{t-1}$。

reasons:
  encoder:
    en: It reads an input token, and is one of the states that are attended to.
    zh: 它读入一个输入词元，是被关注的状态之一。
  decoder:
    en: The decoder's last state is the query, and its new state reads the context and gives $y_t$.
    zh: 解码器的上一状态用作查询，新状态读取上下文向量并给出 $y_t$。
  score:
    en: It compares $s_{t-1}$ with each encoder state.
    zh: 它把 $s_{t-1}$ 与每个编码器状态作比较。
  softmax:
    en: The scores must become weights that sum to 1.
    zh: 分数须变为和为 1 的权重。
  context:
    en: It takes the weights and the encoder states, and gives the context vector.
    zh: 它由权重和各编码器状态得到上下文向量。
