title: {en: Transformer, zh: Transformer}
size: [364, 412]
box: [112, 20]
decoys: [batch-norm, conv, multiply]

types:
  source:
    name: {en: Inputs, zh: 输入序列}
    words: (source|src|input|encoder input)s?( tokens?| sequence| sentence| seq)?|(源|输入)(序列|句子|语言|词元)|编码器输入
    role: value
    kind_of: input
    shape: text
  target:
    name: {en: Outputs (shifted right), zh: 输出序列（右移一位）}
    words: shift(ed)?( right)?|right shifted|(target|tgt|decoder input)s?( tokens?| sequence| sentence| seq)?|右移(一位)?|目标(序列|句子|语言|词元)?|解码器输入
    role: value
    kind_of: output
    shape: text
  probabilities:
    name: {en: Output probabilities, zh: 输出概率}
    words: prob(abilit(y|ies)|s)?|predictions?|distribution|next (token|word)|概率(分布)?|预测
    role: value
    kind_of: output
    shape: text
  # Spelled out, since a bare σ may be read as a softmax. As a remark, it has no part in marking.
  named-sigmoid: {name: Sigmoid, role: remark, fill: mid}

frames:
  - corners: [31, 172, 169, 323]
  - corners: [191, 92, 329, 323]
notes:
  - {text: $N\times$, at: [17, 248]}
  - {text: $N\times$, at: [345, 208]}
  - {text: {en: Encoder, zh: 编码器}, at: [35, 164], anchor: start}
  - {text: {en: Decoder, zh: 解码器}, at: [186, 101], anchor: end}

nodes:
  source: {type: source, at: [105, 402], size: [44, 16], optional: true}
  enc-embed: {type: embedding, at: [105, 372]}
  enc-position: {type: position, at: [42, 342], size: [62, 27], label: {en: "Positional\nencoding", zh: 位置编码}}
  enc-sum: {type: add, at: [105, 342]}
  enc-attend: {type: self-attention, at: [105, 293]}
  enc-norm1: {type: add-norm, at: [105, 262]}
  enc-feed: {type: ffn, at: [105, 221]}
  enc-norm2: {type: add-norm, at: [105, 190]}
  target: {type: target, at: [255, 402], size: [104, 16], optional: true, accept: [input]}
  dec-embed: {type: embedding, at: [255, 372]}
  dec-position: {type: position, at: [318, 342], size: [62, 27], label: {en: "Positional\nencoding", zh: 位置编码}}
  dec-sum: {type: add, at: [255, 342]}
  masked: {type: masked-attention, at: [255, 293], label: {en: Masked multi-head attention, zh: 掩码多头自注意力}}
  dec-norm1: {type: add-norm, at: [255, 262]}
  cross: {type: cross-attention, at: [255, 213]}
  dec-norm2: {type: add-norm, at: [255, 182]}
  dec-feed: {type: ffn, at: [255, 141]}
  dec-norm3: {type: add-norm, at: [255, 110]}
  linear: {type: linear, at: [255, 69]}
  softmax: {type: softmax, at: [255, 38]}
  probabilities: {type: probabilities, at: [255, 9], size: [92, 16], optional: true}

rubric:
  - id: encoder-input
    name:
      en: The steps before the encoder
      zh: 进入编码器之前的部分
    text:
      en: The inputs are embedded, and a positional encoding is added.
      zh: 输入经过嵌入层，再加上位置编码。
    edges: [source -> enc-embed, enc-embed -> enc-sum, enc-position -> enc-sum]
  - id: encoder-attention
    name:
      en: The lowest box inside the encoder's frame
      zh: 编码器框内自下而上第一个方框
    text:
      en: The encoder layer starts with self-attention.
      zh: 编码器层首先是自注意力。
    edges: [enc-sum -> enc-attend]
  - id: encoder-skip-1
    name:
      en: The encoder's first Add & Norm, and the arrows into it
      zh: 编码器的第一个“相加并归一化”及指向它的箭头
    text:
      en: The encoder's self-attention has a skip connection and Add & Norm.
      zh: 编码器的自注意力带有残差连接，并做相加与归一化。
    edges: [enc-attend -> enc-norm1, enc-sum -> enc-norm1 y=315 x=39]
  - id: encoder-ffn
    name: {en: The encoder's second sublayer, zh: 编码器的第二个子层}
    text:
      en: A feed-forward network comes next in the encoder.
      zh: 编码器层随后是前馈网络。
    edges: [enc-norm1 -> enc-feed]
  - id: encoder-skip-2
    name:
      en: The encoder's second Add & Norm, and the arrows into it
      zh: 编码器的第二个“相加并归一化”及指向它的箭头
    text:
      en: The encoder's feed-forward network has a skip connection and Add & Norm.
      zh: 编码器的前馈网络带有残差连接，并做相加与归一化。
    edges: [enc-feed -> enc-norm2, enc-norm1 -> enc-norm2 y=243 x=39]
  - id: decoder-input
    name:
      en: The steps before the decoder
      zh: 进入解码器之前的部分
    text:
      en: The target tokens are embedded, and a positional encoding is added.
      zh: 目标序列经过嵌入层，再加上位置编码。
    edges: [target -> dec-embed, dec-embed -> dec-sum, dec-position -> dec-sum]
  - id: masked-attention
    points: 2
    name:
      en: The lowest box inside the decoder's frame
      zh: 解码器框内自下而上第一个方框
    text:
      en: The decoder layer starts with self-attention under a mask.
      zh: 解码器层首先是带掩码的自注意力。
    edges: [dec-sum -> masked]
  - id: decoder-skip-1
    name:
      en: The decoder's first Add & Norm, and the arrows into it
      zh: 解码器的第一个“相加并归一化”及指向它的箭头
    text:
      en: The masked self-attention has a skip connection and Add & Norm.
      zh: 掩码自注意力带有残差连接，并做相加与归一化。
    edges: [masked -> dec-norm1, dec-sum -> dec-norm1 y=315 x=321]
  - id: cross-attention
    points: 3
    name:
      en: The third box up inside the decoder's frame, and the arrows into it
      zh: 解码器框内自下而上第三个方框及指向它的箭头
    text:
      en: Cross-attention reads the decoder (Q) and the encoder's output (K, V). The letters may be left out.
      zh: 交叉注意力读取解码器（Q）和编码器的输出（K、V），字母可以不标。
    edges:
      - {path: dec-norm1 -> cross, note: {text: $Q$, at: [260, 234], anchor: start}}
      - {path: enc-norm2 -> cross y=162 x=180 y=236 x=228, note: {text: '$K, V$', at: [210, 244]}}
  - id: decoder-skip-2
    name:
      en: The decoder's second Add & Norm, and the arrows into it
      zh: 解码器的第二个“相加并归一化”及指向它的箭头
    text:
      en: The cross-attention has a skip connection and Add & Norm.
      zh: 交叉注意力带有残差连接，并做相加与归一化。
    edges: [cross -> dec-norm2, dec-norm1 -> dec-norm2 y=244 x=321]
  - id: decoder-ffn
    name: {en: The decoder's third sublayer, zh: 解码器的第三个子层}
    text:
      en: A feed-forward network comes last in the decoder.
      zh: 解码器层最后是前馈网络。
    edges: [dec-norm2 -> dec-feed]
  - id: decoder-skip-3
    name:
      en: The decoder's third Add & Norm, and the arrows into it
      zh: 解码器的第三个“相加并归一化”及指向它的箭头
    text:
      en: The decoder's feed-forward network has a skip connection and Add & Norm.
      zh: 解码器的前馈网络带有残差连接，并做相加与归一化。
    edges: [dec-feed -> dec-norm3, dec-norm2 -> dec-norm3 y=163 x=321]
  - id: head
    name: {en: The layers after the decoder, zh: 解码器之后的各层}
    text:
      en: A linear layer and a softmax give the output probabilities.
      zh: 线性层和 softmax 给出输出概率。
    edges: [dec-norm3 -> linear, linear -> softmax, softmax -> probabilities]

errors:
  no-position:
    item: encoder-input
    remove: [enc-position -> enc-sum]
    retype: {enc-sum: wire}
    text:
      en: The encoder gets no positional encoding, so it can't tell the order of the tokens.
      zh: 编码器缺少位置编码，无法区分词元的顺序。
  masked-encoder:
    item: encoder-attention
    retype: {enc-attend: masked-attention}
    text:
      en: The encoder's attention is masked. It should see the whole input.
      zh: 编码器的注意力带了掩码，而它应当看到整个输入。
  no-encoder-skip:
    item: encoder-skip-2
    remove: [enc-norm1 -> enc-norm2]
    text:
      en: The skip connection round the encoder's feed-forward network is missing.
      zh: 编码器的前馈网络缺少残差连接。
  no-mask:
    item: masked-attention
    retype: {masked: self-attention}
    text:
      en: The decoder's self-attention has no mask, so it could see the tokens it must predict.
      zh: 解码器的自注意力缺少掩码，会看到待预测的词元。
  encoder-gives-queries:
    item: cross-attention
    remove: [dec-norm1 -> cross, enc-norm2 -> cross]
    add:
      - {path: dec-norm1 -> cross, note: {text: '$K, V$', at: [260, 234], anchor: start}}
      - {path: enc-norm2 -> cross y=162 x=180 y=236 x=228, note: {text: $Q$, at: [210, 244]}}
    text:
      en: The encoder supplies Q. It should supply K and V, and the decoder Q.
      zh: 图中由编码器提供 Q。应由编码器提供 K 和 V，由解码器提供 Q。
  no-decoder-skip:
    item: decoder-skip-2
    remove: [dec-norm1 -> dec-norm2]
    text:
      en: The skip connection round the cross-attention is missing.
      zh: 交叉注意力缺少残差连接。
  sigmoid-head:
    item: head
    retype: {softmax: named-sigmoid}
    text:
      en: A sigmoid gives the output. A distribution over the vocabulary needs a softmax.
      zh: 输出层误用了 sigmoid。词表上的概率分布须用 softmax。

reasons:
  embedding:
    en: Tokens must become vectors before positions can be added to them.
    zh: 词元须先变成向量，才能加上位置编码。
  position:
    en: Attention ignores order, so each token's position is added to its embedding.
    zh: 注意力不区分顺序，因此要把位置信息加到嵌入上。
  add:
    en: The positional encoding is summed with the embedding, so the width stays the same.
    zh: 位置编码与嵌入相加，维度保持不变。
  self-attention:
    en: In the encoder every token attends to the whole input, with no mask.
    zh: 编码器中每个词元都关注整个输入，不加掩码。
  masked-attention:
    en: The decoder attends to its own tokens first, and must not see those that it has yet to predict.
    zh: 解码器先关注自身的词元，且不能看到尚待预测的词元。
  cross-attention:
    en: Here the decoder's queries meet the encoder's keys and values.
    zh: 解码器的查询在这里与编码器的键和值相遇。
  add-norm:
    en: Each sublayer's input is added to its output, and the sum is layer-normalized.
    zh: 每个子层的输入与输出相加，再做层归一化。
  ffn:
    en: Each layer's last sublayer is a two-layer network, applied to every position alike.
    zh: 每层的最后一个子层是两层网络，各位置共用，分别计算。
  linear:
    en: It turns the decoder's vector into one score for each word of the vocabulary.
    zh: 它把解码器的向量变为词表中每个词的得分。
  softmax:
    en: It turns the words' scores into probabilities that sum to 1.
    zh: 它把各个词的得分变为和为 1 的概率。
