topic: 9.transformer-params
difficulty: 2
tests: [attention-weight-count, transformer-layer-contents]
given:
  ratio: {one_of: [2, 3, 4]}
symbols: {d: integer, N: integer, V: integer}
text:
  en: |
    A Transformer of the original design has $N$ encoder layers and $N$ decoder layers of width $d$, with
    $d_{\mathrm{ff}} = <<ratio>>d$. Both embeddings and the output layer share one matrix, for a vocabulary of
    $V$ words. Count the entries of weight matrices alone, without biases or layer normalization.
  zh: |
    某原始结构的 Transformer 有 $N$ 个编码器层和 $N$ 个解码器层，维数为 $d$，$d_{\mathrm{ff}} = <<ratio>>d$。
    词表大小为 $V$，两侧的词嵌入与输出层共用一个矩阵。只统计权重矩阵的元素，不计偏置和层归一化的参数。
steps:
  attn: attention.params(d, bias=false)
  ffn: transformer.ffn_params(d, ratio * d, bias=false)
  decoder: encoder + attn
parts:
  encoder:
    kind: expression
    using: [d]
    ask:
      en: How many weights does one encoder layer have?
      zh: 一个编码器层有多少个权重？
    answer: attn + ffn
    solution:
      en: Four projections and two FFN matrices hold $4d^2 + 2 \cdot d \cdot <<ratio>>d = <<answer>>$.
      zh: 四个投影矩阵加前馈网络的两个矩阵：$4d^2 + 2 \cdot d \cdot <<ratio>>d = <<answer>>$。
  total:
    kind: expression
    points: 3
    ask:
      en: How many does the whole model have?
      zh: 整个模型有多少个权重？
    answer: N * (encoder + decoder) + V * d
    solution:
      en: |
        Cross-attention adds $4d^2$ to a decoder layer, so the total is
        $N(<<encoder>> + <<decoder>>) + Vd = <<answer>>$.
      zh: 解码器层多出交叉注意力的 $4d^2$，故共有 $N(<<encoder>> + <<decoder>>) + Vd = <<answer>>$。
mistakes:
  output-projection-omitted:
    attn: 3 * d**2
  ffn-one-matrix:
    ffn: ratio * d**2
  cross-attention-omitted:
    decoder: encoder
  transformer-embedding-omitted:
    total: N * (encoder + decoder)
