topic: 9.transformer-diagram
difficulty: 2
diagram: transformer
shows: [transformer-structure, transformer-layer-contents, 9.decoder, 9.ffn-addnorm, transformer-residual]
tests: [transformer-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of the original encoder-decoder Transformer has one error.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅原始的编码器-解码器 Transformer 的结构图中有一处错误。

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
