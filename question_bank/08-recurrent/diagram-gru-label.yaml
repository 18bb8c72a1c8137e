topic: 8.rnn-variants
difficulty: 1
diagram: gru
shows: [gru-structure, gate-count]
tests: [gru-structure]
given:
  blanks: {sample: 'figure.pick_blanks(diagram, 3)'}
text:
  en: |
    The figure shows a GRU cell, with some labels replaced by numbers. Places with the same number have the same answer. With reset gate $r_t$ and update gate $z_t$, the cell computes $\tilde{h}_t = \tanh(W x_t + U(r_t \odot h_{t-1}) + b)$ and $h_t = z_t \odot h_{t-1} + (1 - z_t) \odot \tilde{h}_t$.

    <<figure.of(diagram, blanks=blanks)>>
  zh: |
    下图是 GRU 单元的结构图，部分标注换成了编号，编号相同处答案相同。记重置门为 $r_t$、更新门为 $z_t$，该单元计算 $\tilde{h}_t = \tanh(W x_t + U(r_t \odot h_{t-1}) + b)$，$h_t = z_t \odot h_{t-1} + (1 - z_t) \odot \tilde{h}_t$。

    <<figure.of(diagram, blanks=blanks)>>
parts:
  blank1:
    kind: choice
    points: 1
    ask: {en: 'What belongs at 1?', zh: 1 处应当是什么？}
    options: blanks[0].options
    answer: blanks[0].answer
    solution: <<blanks[0].reason>>
  blank2:
    kind: choice
    points: 1
    ask: {en: 'What belongs at 2?', zh: 2 处应当是什么？}
    options: blanks[1].options
    answer: blanks[1].answer
    solution: <<blanks[1].reason>>
  blank3:
    kind: choice
    points: 1
    ask: {en: 'What belongs at 3?', zh: 3 处应当是什么？}
    options: blanks[2].options
    answer: blanks[2].answer
    solution: |
      <<blanks[2].reason>>

      <<figure.solved(diagram, blanks=blanks)>>
