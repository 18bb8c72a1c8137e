topic: 9.permutation
difficulty: 2
tests: [9.permutation, sinusoidal-encoding]
parts:
  explain:
    kind: open
    ask:
      en: |
        A classifier embeds each word, applies unmasked self-attention, averages the outputs, and ends in a linear
        layer. It has no other parts. Can it tell "dog bites man" from "man bites dog"? Explain, and give a remedy.
      zh: |
        某分类器先对每个词做词嵌入，经过不带掩码的自注意力，再对输出取平均并送入线性层，此外没有其他部件。
        它能区分“狗 咬 人”和“人 咬 狗”吗？请说明理由，并给出改进办法。
    rubric:
      - en: Says that it can't, as scores depend on content and not on position.
        zh: 指出不能区分：得分只取决于内容，与位置无关。
      - en: Says that reordering the inputs only reorders the outputs. The term "equivariance" is not required.
        zh: 指出重排输入只会使输出随之重排（不要求写出“置换等变性”）。
      - en: Says that the average is therefore the same for both.
        zh: 指出因此两句话的平均结果相同。
      - en: Adds positional information, such as a positional encoding.
        zh: 提出引入位置信息，如加上位置编码。
    solution:
      en: |
        It can't, as scores depend on content and not on position.
        Each word has the same query in both sentences and meets the same keys and values, so it gets the
        same output, in another place. The average ignores place, so the predictions are equal. Adding a positional
        encoding to each embedding makes "dog" first differ from "dog" last.
      zh: |
        不能，因为得分只取决于内容，与位置无关。
        每个词在两句话中的查询相同，面对的键和值也相同，因此输出相同，只是位置不同；取平均与位置无关，
        所以预测结果一样。给词嵌入加上位置编码后，句首的“狗”与句末的“狗”就有了不同的表示。
