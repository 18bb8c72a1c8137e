topic: 9.ffn-addnorm
difficulty: 2
shows: [transformer-structure, transformer-residual]
tests: [9.ffn-addnorm, transformer-norm-axis]
parts:
  explain:
    kind: open
    ask:
      en: |
        A Transformer encoder layer has self-attention, a feed-forward network, residual connections and layer
        normalization. Say what each contributes, and which of them lets tokens exchange information.
      zh: |
        Transformer 的编码器层包含自注意力、前馈网络、残差连接和层归一化。请说明它们各自的作用，
        并指出其中哪一个使词元之间能够交换信息。
    rubric:
      - en: Says that self-attention alone mixes tokens, giving global context.
        zh: 指出只有自注意力在词元之间交换信息，建模全局上下文。
      - en: Says that the FFN transforms each token by itself, nonlinearly.
        zh: 指出前馈网络对每个词元单独做非线性变换。
      - en: Says that residual connections give gradients a direct path, or let sublayers learn increments.
        zh: 指出残差连接为梯度提供直接通路，或使子层只需学习增量。
      - en: Says that LN normalizes each token's features, which steadies training.
        zh: 指出层归一化对每个词元的特征做归一化，使训练稳定。
    solution:
      en: |
        Self-attention is the only part in which tokens meet: each gathers information from all the others. The FFN
        applies the same two-layer nonlinear network to each token separately. A residual connection $x + f(x)$ lets
        a sublayer learn an increment and gives gradients a direct path. LN standardizes each token over its own
        features, keeping the scale steady through a deep stack.
      zh: |
        只有自注意力让词元相互作用，使每个词元汇集全局信息。前馈网络对各词元分别施加同一个两层非线性网络。
        残差连接 $x + f(x)$ 使子层只需学习增量，并为梯度提供直接通路。层归一化在每个词元自身的特征上做标准化，
        使深层网络中的数值尺度保持稳定。
