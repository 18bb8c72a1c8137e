topic: 8.evolution
shows: [8.evolution, 8.rnn-step, evolution-steps, context-bottleneck, gates-ease-vanishing, attention-cost]
about: {en: the path from RNNs to the Transformer, zh: 从 RNN 到 Transformer 的演化}
facts:
  gates-ease:
    says:
      en: Gated cells were designed to ease vanishing gradients.
      zh: 门控单元是为了缓解梯度消失而设计的。
    why:
      en: Their additive memory gives gradients a direct path.
      zh: 加法式的记忆为梯度提供了直接通路。
  still-serial:
    says:
      en: An LSTM still has to process its steps one after another.
      zh: LSTM 仍然必须逐个时间步串行计算。
    why:
      en: Its gates need the previous hidden state.
      zh: 各个门都要用到上一步的隐藏状态。
  looks-back:
    says:
      en: Attention lets a decoder consult all the encoder states.
      zh: 注意力使解码器能参考编码器的所有状态。
    why:
      en: So one context vector no longer has to hold the whole input.
      zh: 因此不必再用一个上下文向量容纳整个输入。
  one-step:
    says:
      en: Self-attention connects two distant tokens in one step.
      zh: 自注意力使相距很远的两个词元一步相连。
    why:
      en: An RNN needs as many steps as the distance between them.
      zh: RNN 所需的步数则等于两者的距离。
  attention-first:
    says:
      en: Attention was used with RNNs before the Transformer was invented.
      zh: Transformer 出现前，注意力已用于 RNN。
    why:
      en: It was first added to recurrent encoder-decoders.
      zh: 它先被加在循环的编码器-解码器上。
myths:
  abolished:
    says:
      en: In an LSTM, gradients can never vanish over long spans.
      zh: LSTM 的梯度在长距离上绝不会消失。
    why:
      en: A product of small forget gates still tends to 0.
      zh: 较小的遗忘门连乘后仍趋于 0。
  gru-parallel:
    says:
      en: The GRU's gates let it compute all time steps in parallel.
      zh: GRU 的门控使所有时间步可以并行计算。
    why: {en: Each step still needs the previous state., zh: 每一步仍要用到上一步的状态。}
    contradicts: still-serial
  linear-cost:
    says:
      en: The cost of full self-attention grows linearly with the length.
      zh: 全局自注意力的计算量随序列长度线性增长。
    why:
      en: Every pair of tokens is scored, so it grows quadratically.
      zh: 每一对词元都要打分，计算量按平方增长。
  keeps-recurrence:
    says:
      en: The Transformer tracks word order with a recurrent state.
      zh: Transformer 依靠循环状态来记录词序。
    why:
      en: It has no recurrence, and adds positional encodings.
      zh: 它没有循环结构，靠的是位置编码。
  lstm-first-fix:
    says:
      en: The LSTM was designed to remove the context vector's bottleneck.
      zh: LSTM 是为消除上下文向量的瓶颈而设计的。
    why:
      en: Attention did that. The LSTM addressed vanishing gradients.
      zh: 消除瓶颈的是注意力，LSTM 针对的是梯度消失。
    contradicts: gates-ease
