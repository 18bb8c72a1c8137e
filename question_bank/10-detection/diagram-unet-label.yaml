topic: 10.semantic-seg
difficulty: 1
diagram: unet
shows: [unet-structure, unet-skips]
tests: [unet-structure]
given:
  blanks: {sample: 'figure.pick_blanks(diagram, 3)'}
text:
  en: |
    The figure shows a small U-Net, with some labels replaced by numbers. Places with the same number have the same answer.

    <<figure.of(diagram, blanks=blanks)>>
  zh: |
    下图是小型 U-Net 的结构图，部分标注换成了编号，编号相同处答案相同。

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
