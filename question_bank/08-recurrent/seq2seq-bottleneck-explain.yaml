topic: 8.seq2seq
tests: [8.seq2seq, seq2seq-structure, context-bottleneck]
shows: [evolution-steps]
parts:
  explain:
    kind: open
    ask:
      en: |
        Describe how an RNN encoder-decoder without attention translates a sentence. Why can the output's length
        differ from the input's, and why does quality fall on long sentences?
      zh: |
        说明不带注意力的 RNN 编码器-解码器如何翻译一个句子。
        为什么输出与输入的长度可以不同？为什么句子很长时翻译质量会下降？
    rubric:
      - en: Says that the encoder reads the whole input, and its last state is the context $c$.
        zh: 指出编码器读完整个输入，其最后的状态即上下文向量 $c$。
      - en: Says that the decoder generates token by token from $c$, which is its initial state or an input to each step.
        zh: 指出解码器根据 $c$ 逐个生成词元（$c$ 作为初始状态或每一步的输入均可）。
      - en: Says that decoding runs until an END token, so the lengths need not match.
        zh: 指出解码持续到生成结束符为止，因此两者长度无须相同。
      - en: Names the bottleneck, that one vector of fixed size must hold the whole input.
        zh: 指出瓶颈在于一个固定维数的向量要容纳整个输入。
    solution:
      en: |
        The encoder reads the source token by token, and its last state is the context, $c = h_T$. From a START
        token, the decoder computes $s_t = g(s_{t-1}, y_{t-1}, c)$, where $g$ is a GRU or LSTM, and predicts $y_t$
        from $s_t$. It stops when it produces END, so nothing ties its length to the input's. But all that it knows
        of the source is $c$, whose size is fixed. A long sentence does not fit, and details are lost, especially
        early ones.
      zh: |
        编码器逐个读入源句的词元，其最后的状态即上下文向量 $c = h_T$。解码器从起始符开始，
        按 $s_t = g(s_{t-1}, y_{t-1}, c)$ 计算（$g$ 为 GRU 或 LSTM），再由 $s_t$ 预测 $y_t$，直到生成结束符为止，
        因此输出长度不受输入长度约束。但解码器只能通过固定维数的 $c$ 了解源句，句子很长时 $c$ 容纳不下，
        细节（尤其是靠前的内容）就会丢失。
