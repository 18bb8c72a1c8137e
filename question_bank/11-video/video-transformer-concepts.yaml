topic: 11.video-transformer
difficulty: 2
about:
  en: video Transformers
  zh: 视频 Transformer
facts:
  conv-embeds:
    says:
      en: A 3D convolution with stride equal to its kernel can make the tokens.
      zh: 可用步幅等于核尺寸的 3D 卷积生成词元。
    why:
      en: It maps each non-overlapping space-time patch to one vector.
      zh: 它把每个互不重叠的时空块映射为一个向量。
  positions:
    says:
      en: Positional encodings tell the model a token's place and time.
      zh: 位置编码告诉模型词元所在的位置和时刻。
    why:
      en: Self-attention by itself does not know the tokens' order.
      zh: 自注意力本身不感知词元的顺序。
  class-token:
    says:
      en: The output at a CLS token can be used to classify the clip.
      zh: CLS 词元的输出可用于对整个切片分类。
    why:
      en: It gathers information from the other tokens through attention.
      zh: 它通过注意力汇集其他词元的信息。
  pooling:
    says:
      en: Pooling queries, keys and values reduces attention's memory.
      zh: 对查询、键和值做池化可节省显存。
    why:
      en: Shorter sequences make a smaller attention map.
      zh: 序列变短，注意力矩阵随之变小。
myths:
  linear-cost:
    says:
      en: The cost of full attention grows linearly with the number of frames.
      zh: 全局注意力的计算量随帧数线性增长。
    why:
      en: Tokens grow linearly, and pairs of tokens quadratically.
      zh: 词元数线性增长，词元对的数量则按平方增长。
  needs-rnn:
    says:
      en: An RNN is needed to pass information between the frames.
      zh: 帧间的信息要靠 RNN 来传递。
    why:
      en: Attention links tokens from different frames directly.
      zh: 注意力可以直接联系不同帧的词元。
  smaller-cheaper:
    says:
      en: Smaller space-time patches make attention cheaper to compute.
      zh: 时空块划分得越小，计算注意力所需的开销越小。
    why:
      en: Smaller patches mean more tokens, and so more pairs.
      zh: 块越小，词元越多，计算量越大。
  own-projection:
    says:
      en: Each space-time patch is embedded with a weight matrix of its own.
      zh: 每一个时空块都用各自独立的权重矩阵来做嵌入。
    why:
      en: One projection is shared by the patches.
      zh: 各时空块共用同一个投影。
    contradicts: conv-embeds
