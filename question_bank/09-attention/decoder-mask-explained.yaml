topic: 9.decoder
difficulty: 2
shows: transformer-structure
parts:
  explain:
    kind: open
    ask:
      en: |
        Why does a Transformer decoder mask its self-attention, and how is the mask applied? Explain why it can
        process all target positions at once in training, but not when it generates.
      zh: |
        Transformer 的解码器为什么要对自注意力加掩码？掩码是如何施加的？为什么训练时可以并行处理所有目标位置，
        生成时却不行？
    rubric:
      - en: Says that a position could otherwise see the token it must predict.
        zh: 指出不加掩码时，各位置会看到自己要预测的词元。
      - en: Sets the scores of later positions to $-\infty$ before the softmax.
        zh: 在 softmax 之前把后续位置的得分置为 $-\infty$。
      - en: Says that in training the true target is known in advance.
        zh: 指出训练时真实目标序列事先已知。
      - en: Says that in generation each input is the model's own previous output.
        zh: 指出生成时每一步的输入是模型上一步的输出。
    solution:
      en: |
        Each position predicts the next token, and could simply copy it if it saw later inputs. The scores of later
        positions are set to $-\infty$ before the softmax, so their weights are 0. In training the whole true target
        is known, so it is fed in at once, shifted right. In generation a token must be produced before it can be the
        next input.
        <<plot.mask(attention.causal_mask(5))>>
      zh: |
        每个位置要预测下一个词元，若能看到后面的输入就可以直接照抄。
        因此在 softmax 之前把后续位置的得分置为 $-\infty$，使其权重为 0。训练时真实目标序列已知，右移后可一次性输入；
        生成时必须先产生一个词元，才能把它作为下一步的输入。
        <<plot.mask(attention.causal_mask(5))>>
