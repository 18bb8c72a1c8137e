topic: 9.vit
difficulty: 2
diagram: vit
shows: [vit-structure, transformer-structure, transformer-layer-contents, 9.vit]
tests: [vit-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of the Vision Transformer (ViT) has one error.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅视觉 Transformer（ViT）的结构图中有一处错误。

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
