topic: 8.evolution
difficulty: 1
shows: [evolution-steps, context-bottleneck, gates-ease-vanishing]
tests: [evolution-steps, 8.evolution, gates-ease-vanishing, 8.seq2seq]
given:
  case:
    one_of:
      - n: 1
        says:
          en: |
            A plain RNN tags each word of a live stream. It fails to learn dependencies 40 steps long, because its
            gradients vanish. It must keep one state of fixed size.
          zh: |
            用普通 RNN 为实时文本流逐词标注，因梯度消失而学不到相隔 40 步的依赖关系，
            且模型只能保存一个固定维数的状态。
        why:
          en: Gates and an additive memory let gradients reach further back, with a state of fixed size.
          zh: 门控和加法式记忆使梯度传得更远，而状态的维数仍然固定。
      - n: 2
        says:
          en: |
            An LSTM gives exactly one output for each input word, but a translation often has more or fewer
            words than its source.
          zh: 某 LSTM 每读入一个词就恰好输出一个词，但译文的词数往往与原文不同。
        why:
          en: An encoder reads the whole input, and a separate decoder writes until it produces END.
          zh: 编码器先读完整个输入，再由独立的解码器生成，直到输出结束符。
      - n: 3
        says:
          en: |
            An LSTM translator squeezes each source sentence into one vector, and loses details of long ones. Its
            recurrent layers must stay.
          zh: 某 LSTM 翻译模型把整个源句压缩成一个向量，长句的细节因此丢失。改进时必须保留循环层。
        why:
          en: Attention lets every output step look back at all the source's states.
          zh: 注意力使每个输出步都能回看源句的全部状态。
      - n: 4
        says:
          en: |
            A GRU translator with attention is accurate, but trains slowly because each position must wait for the
            one before.
          zh: 某带注意力的 GRU 翻译模型效果不错，但每个位置都要等待前一个位置算完，训练很慢。
        why:
          en: Without recurrence, all positions of a training sequence are computed in parallel.
          zh: 去掉循环后，训练序列的所有位置可以并行计算。
parts:
  change:
    kind: choice
    ask:
      en: <<case.says>> Which change addresses this most directly?
      zh: <<case.says>>下列哪项改进最有针对性？
    options:
      gates: {en: Replace the plain cell with a gated one, zh: 把普通循环单元换成门控单元}
      split: {en: Split it into an encoder and a decoder, zh: 把模型拆分为编码器和解码器}
      attend: {en: Add attention over the encoder's states, zh: 对编码器的各状态加入注意力}
      transformer: {en: Replace recurrence with self-attention, zh: 用自注意力完全取代循环结构}
    answer: gates if case.n == 1 else split if case.n == 2 else attend if case.n == 3 else transformer
    solution: <<case.why>>
