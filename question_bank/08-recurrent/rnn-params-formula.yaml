topic: 8.rnn-params
tests: gate-count
symbols: {D: integer, H: integer, V: integer, T: integer}
given:
  cell:
    one_of:
      - {name: LSTM, maps: 4}
      - {name: GRU, maps: 3}
text:
  en: |
    A language model reads $T$ tokens from a vocabulary of size $V$. It has an embedding table that gives each
    token a vector of size $D$, one <<cell.name>> layer with hidden size $H$, and a fully connected layer from the
    state to $V$ scores. Every affine map has one bias vector; the embedding has none. The three layers share no
    weights with each other.
  zh: |
    某语言模型读入 $T$ 个词元，词表大小为 $V$。
    模型依次包含：把每个词元映射为 $D$ 维向量的嵌入表、一个隐藏状态维数为 $H$ 的 <<cell.name>> 层、把隐藏状态映射为 $V$ 个得分的全连接层。
    每个仿射变换有一个偏置向量，嵌入表没有偏置，三层之间不共享权重。
parts:
  layer:
    kind: expression
    ask:
      en: Find the number of parameters in the <<cell.name>> layer.
      zh: 求 <<cell.name>> 层的参数量。
    answer: cell.maps * H * (H + D + 1)
    solution:
      en: Each of the <<cell.maps>> affine maps has $H^2 + HD$ weights and $H$ biases, which gives $<<answer>>$.
      zh: <<cell.maps>> 个仿射变换各有 $H^2 + HD$ 个权重和 $H$ 个偏置，共 $<<answer>>$。
  total:
    kind: expression
    ask: {en: Find the number in the whole model., zh: 求整个模型的参数量。}
    answer: layer + V * D + V * (H + 1)
    solution:
      en: The embedding adds $VD$ and the output layer $V(H + 1)$, which gives $<<answer>>$.
      zh: 再加上嵌入表的 $VD$ 和输出层的 $V(H + 1)$，共 $<<answer>>$。
mistakes:
  params-times-steps:
    layer: layer * T
  affine-maps-miscounted:
    layer: (cell.maps - 1) * H * (H + D + 1)
  recurrent-matrix-omitted:
    layer: cell.maps * H * (D + 1)
  biases-omitted:
    layer: cell.maps * H * (H + D)
    total: layer + V * D + V * H
