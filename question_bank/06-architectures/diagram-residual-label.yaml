topic: 6.resnet
difficulty: 1
diagram: residual
shows: [residual-structure, 6.resnet]
tests: [residual-structure]
given:
  blanks: {sample: 'figure.pick_blanks(diagram, 2)'}
text:
  en: |
    The figure shows ResNet's basic residual block, with some labels replaced by numbers. Places with the same number have the same answer. Batch norm is left out.

    <<figure.of(diagram, blanks=blanks)>>
  zh: |
    下图是 ResNet 基本残差块的结构图，部分标注换成了编号，编号相同处答案相同。批归一化略去不画。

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
    solution: |
      <<blanks[1].reason>>

      <<figure.solved(diagram, blanks=blanks)>>
