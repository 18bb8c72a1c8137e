topic: 9.transformer-params
difficulty: 3
minutes: 12
shows: transformer-structure
tests: [attention-weight-count, transformer-layer-contents]
given:
  d: {one_of: [64, 128, 256, 512]}
  dff: {one_of: '[3 * d, 4 * d]'}
  h: {one_of: [4, 8]}
  depth: {between: [2, 6]}
  words: {one_of: [5000, 8000, 10000, 20000]}
text:
  en: |
    An encoder-decoder Transformer of the original design has <<depth>> encoder layers and <<depth>> decoder
    layers, with $d_{\mathrm{model}} = <<d>>$, <<h>> heads and $d_{\mathrm{ff}} = <<dff>>$. Every linear map
    inside these layers has biases, and every layer normalization (LN) learns $\gamma$ and $\beta$. One matrix,
    for a vocabulary of <<words>>, serves as both embeddings and as the output layer, which has no bias. The
    positional encoding is sinusoidal, and there is no extra LN after either stack.
  zh: |
    某原始结构的编码器-解码器 Transformer 有 <<depth>> 个编码器层和 <<depth>> 个解码器层，
    $d_{\mathrm{model}} = <<d>>$，头数为 <<h>>，$d_{\mathrm{ff}} = <<dff>>$。这些层内的线性变换都带偏置，
    每个层归一化都学习 $\gamma$ 和 $\beta$。词表大小为 <<words>>，两侧的词嵌入与输出层（无偏置）共用一个矩阵。
    位置编码为正弦编码，编码器和解码器的末尾不另加层归一化。
steps:
  norm_size: norm.params(d)
parts:
  attn:
    kind: integer
    ask:
      en: How many parameters does one multi-head attention block have, without its LN?
      zh: 一个多头注意力模块（不含层归一化）有多少个参数？
    answer: attention.params(d)
    solution:
      en: '$W_Q$, $W_K$, $W_V$ and $W_O$ are each $d \times d$ over all the heads: $4 (<<d>>^2 + <<d>>) = <<answer>>$.'
      zh: 各头合在一起，$W_Q$、$W_K$、$W_V$、$W_O$ 都是 $d \times d$：$4 (<<d>>^2 + <<d>>) = <<answer>>$。
  ffn:
    kind: integer
    ask:
      en: How many does one feed-forward network have, without its LN?
      zh: 一个前馈网络（不含层归一化）有多少个参数？
    answer: transformer.ffn_params(d, dff)
    solution: $2 d\, d_{\mathrm{ff}} + d_{\mathrm{ff}} + d = 2 \cdot <<d>> \cdot <<dff>> + <<dff>> + <<d>> = <<answer>>$
  encoder:
    kind: integer
    ask:
      en: How many does one whole encoder layer have?
      zh: 一个完整的编码器层有多少个参数？
    answer: attn + ffn + 2 * norm_size
    solution:
      en: 'Attention, the FFN and two LNs of $2d$ each: $<<attn>> + <<ffn>> + 2 \cdot <<norm_size>> = <<answer>>$.'
      zh: |
        注意力、前馈网络，
        加两个各有 $2d$ 个参数的层归一化：$<<attn>> + <<ffn>> + 2 \cdot <<norm_size>> = <<answer>>$。
  decoder:
    kind: integer
    ask:
      en: How many does one whole decoder layer have?
      zh: 一个完整的解码器层有多少个参数？
    answer: encoder + attn + norm_size
    solution:
      en: 'It adds cross-attention and a third LN: $<<encoder>> + <<attn>> + <<norm_size>> = <<answer>>$.'
      zh: 比编码器层多一个交叉注意力和一个层归一化：$<<encoder>> + <<attn>> + <<norm_size>> = <<answer>>$。
  total:
    kind: integer
    ask:
      en: How many does the whole model have?
      zh: 整个模型有多少个参数？
    answer: depth * (encoder + decoder) + words * d
    solution:
      en: |
        The shared matrix counts once:
        $<<depth>> \cdot (<<encoder>> + <<decoder>>) + <<words>> \cdot <<d>> = <<answer>>$.
      zh: 共用的矩阵只计一次：$<<depth>> \cdot (<<encoder>> + <<decoder>>) + <<words>> \cdot <<d>> = <<answer>>$。
mistakes:
  heads-at-full-width:
    attn: h * attn
  output-projection-omitted:
    attn: 3 * (d**2 + d)
  biases-omitted:
    attn: attention.params(d, bias=false)
    ffn: transformer.ffn_params(d, dff, bias=false)
  ffn-one-matrix:
    ffn: d * dff + dff
  transformer-norms-omitted:
    norm_size: 0
  cross-attention-omitted:
    decoder: encoder
  transformer-embedding-omitted:
    total: depth * (encoder + decoder)
