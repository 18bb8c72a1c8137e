topic: 9.bahdanau
difficulty: 2
diagram: seq2seq
shows: [seq2seq-structure, 9.bahdanau, bahdanau-query, rnn-structure, attention-structure]
tests: [seq2seq-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of one decoding step of an encoder-decoder with attention has one error.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅带注意力的编码器-解码器（一个解码步）的结构图中有一处错误。

    <<figure.of(diagram, error=error)>>
parts:
  where:
    kind: choice
    ask: {en: 'Which part is wrong?', zh: 错在哪一部分？}
    options: error.options
    ordered: true
    answer: error.answer
    solution: |
      <<error.text>>

      <<figure.solved(diagram, error=error)>>
