topic: 8.seq2seq
shows: [8.seq2seq, seq2seq-structure]
tests: [8.seq2seq, seq2seq-structure]
about:
  en: an RNN encoder-decoder without attention
  zh: 不带注意力的 RNN 编码器-解码器
facts:
  last-state:
    says:
      en: The context vector comes from the encoder's last state.
      zh: 上下文向量来自编码器的最后一个状态。
    why: {en: That state has seen the whole input., zh: 这个状态已经读完了整个输入。}
  only-context:
    says:
      en: The decoder learns about the input only through the context.
      zh: 解码器只能通过上下文向量了解输入。
    why: {en: It does not see the encoder's other states., zh: 它看不到编码器的其他状态。}
  lengths-differ:
    says:
      en: The output may well be longer or shorter than the input.
      zh: 输出序列可以比输入序列更长，也可以更短。
    why:
      en: The decoder runs until it produces END.
      zh: 解码器一直运行到生成结束符为止。
  previous-token:
    says:
      en: Each step of the decoder reads the previous output token.
      zh: 解码器每一步都读入上一个输出词元。
    why:
      en: It computes $s_t = g(s_{t-1}, y_{t-1}, c)$.
      zh: 它按 $s_t = g(s_{t-1}, y_{t-1}, c)$ 计算。
  joint:
    says:
      en: The decoder's loss also trains the encoder's weights.
      zh: 编码器的权重也靠解码器的损失训练。
    why:
      en: Its gradient flows back through the context.
      zh: 梯度经上下文向量传回编码器。
myths:
  context-grows:
    says:
      en: The context vector has more entries for a longer input.
      zh: 输入越长，上下文向量的维数就越高。
    why:
      en: Its size is fixed, which makes it a bottleneck.
      zh: 其维数固定，因此才成为瓶颈。
  context-changes:
    says:
      en: A new context vector is computed for each output token.
      zh: 每生成一个词元都要重新计算上下文向量。
    why:
      en: That is attention. Without it, one context serves every step.
      zh: 那是注意力的做法；没有注意力时各步共用一个上下文向量。
    contradicts: last-state
  one-for-one:
    says:
      en: The decoder always writes one token for each input token.
      zh: 解码器总是为每个输入词元生成一个词元。
    why: {en: The two lengths need not match., zh: 两者的长度无须相同。}
    contradicts: lengths-differ
  same-weights:
    says:
      en: The encoder and the decoder have to share their weights.
      zh: 编码器与解码器必须共享同一组权重。
    why:
      en: They are two networks, usually with separate weights.
      zh: 它们是两个网络，通常各有各的权重。
  starts-early:
    says:
      en: Decoding begins as soon as the first input token has been read.
      zh: 编码器读入第一个词元后，解码随即开始。
    why:
      en: It waits for the context, and so for the whole input.
      zh: 解码要等到上下文向量算出，即读完整个输入之后。
    contradicts: last-state
