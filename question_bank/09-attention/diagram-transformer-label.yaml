topic: 9.transformer-diagram
difficulty: 1
diagram: transformer
shows: [transformer-structure, transformer-layer-contents, 9.decoder, 9.ffn-addnorm, transformer-residual]
tests: [transformer-structure]
given:
  blanks: {sample: 'figure.pick_blanks(diagram, 3)'}
text:
  en: |
    The figure shows the original encoder-decoder Transformer, with some labels replaced by numbers. Places with the same number have the same answer.

    <<figure.of(diagram, blanks=blanks)>>
  zh: |
    下图是原始的编码器-解码器 Transformer 的结构图，部分标注换成了编号，编号相同处答案相同。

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
