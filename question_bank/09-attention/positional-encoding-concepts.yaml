topic: 9.positional-encoding
difficulty: 2
shows: [9.positional-encoding, 9.permutation, sinusoidal-encoding, transformer-structure]
tests: [9.positional-encoding, sinusoidal-encoding]
about:
  en: the original Transformer's sinusoidal positional encoding
  zh: 原始 Transformer 的正弦位置编码
facts:
  added:
    says:
      en: It is added to the embedding, so the width stays the same.
      zh: 它与词嵌入相加，因而向量的维数不变。
    why:
      en: Both have $d$ entries.
      zh: 两者都是 $d$ 维向量。
  fixed:
    says:
      en: It has no parameters to learn in training.
      zh: 它不含可学习参数。
    why:
      en: A fixed formula gives it.
      zh: 它由固定的公式算出。
  bounded:
    says:
      en: Its entries always lie between $-1$ and $1$, at any position.
      zh: 在任何位置，其分量都在 $-1$ 与 $1$ 之间。
    why:
      en: Each is a sine or a cosine.
      zh: 每个分量都是正弦值或余弦值。
  slower:
    says:
      en: Later pairs of dimensions change more slowly with position.
      zh: 越靠后的维度对，随位置变化得越慢。
    why:
      en: The frequency $10000^{-2i/d}$ falls as $i$ grows.
      zh: 频率 $10000^{-2i/d}$ 随 $i$ 增大而减小。
  any-length:
    says:
      en: It can be computed for positions beyond those seen in training.
      zh: 超出训练长度的位置也能算出对应的编码。
    why:
      en: The formula is defined at every position.
      zh: 公式对任意位置都有定义。
myths:
  concatenated:
    says:
      en: It is concatenated with the embedding, doubling the width.
      zh: 它与词嵌入拼接，因而向量的维数加倍。
    why:
      en: The two are added.
      zh: 两者是相加的。
    contradicts: added
  learned:
    says:
      en: Its frequencies are learned by backpropagation.
      zh: 它的频率由反向传播学习得到。
    why:
      en: The frequencies are fixed by the formula.
      zh: 频率由公式给定。
    contradicts: fixed
  odd-positions:
    says:
      en: Even positions use the sine, and odd positions the cosine.
      zh: 序列中偶数位置用正弦，奇数位置用余弦。
    why:
      en: It is the dimensions that alternate. Every position has both.
      zh: 交替的是维度；每个位置都既有正弦又有余弦。
  by-word:
    says:
      en: It depends on which word stands at the position.
      zh: 它与该位置上的词有关。
    why:
      en: It depends on the position and the dimension alone.
      zh: 它只取决于位置和维度。
  encoder-only:
    says:
      en: Only the encoder's inputs receive it, and the decoder's do not.
      zh: 只有编码器使用它，解码器不使用。
    why:
      en: It is added to the embeddings on both sides.
      zh: 两侧的词嵌入都要加上位置编码。
