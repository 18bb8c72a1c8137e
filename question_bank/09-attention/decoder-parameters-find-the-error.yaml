topic: 9.transformer-params
difficulty: 2
shows: [transformer-structure, transformer-layer-contents, attention-weight-count]
given:
  d: {one_of: [32, 48, 64, 96, 128]}
  dff: {one_of: '[3 * d, 4 * d]'}
  h: {one_of: [2, 4, 8]}
  faulty: {between: [1, 4]}
  line1: (3 if faulty == 1 else 4) * (d**2 + d)
  line2: d * dff + dff if faulty == 2 else transformer.ffn_params(d, dff)
  line3: (4 if faulty == 3 else 6) * d
  line4: (1 if faulty == 4 else 2) * line1 + line2 + line3
text:
  en: |
    A student counts the parameters of one decoder layer of the original Transformer, with
    $d_{\mathrm{model}} = <<d>>$, <<h>> heads and $d_{\mathrm{ff}} = <<dff>>$. Every linear map has biases, and
    every layer normalization (LN) learns $\gamma$ and $\beta$. One line has an error, and any later lines follow
    from it.

    - Line 1. One multi-head attention block: <<line1>>
    - Line 2. The feed-forward network: <<line2>>
    - Line 3. All the LNs of the layer: <<line3>>
    - Line 4. The whole layer: <<line4>>
  zh: |
    某同学统计原始 Transformer 一个解码器层的参数量，其中 $d_{\mathrm{model}} = <<d>>$，头数为 <<h>>，
    $d_{\mathrm{ff}} = <<dff>>$。线性变换都带偏置，每个层归一化都学习 $\gamma$ 和 $\beta$。其中一行有错，
    其后各行都沿用了该行的结果。

    - 第 1 行，一个多头注意力模块：<<line1>>
    - 第 2 行，前馈网络：<<line2>>
    - 第 3 行，该层全部的层归一化：<<line3>>
    - 第 4 行，整个解码器层：<<line4>>
steps:
  attn: attention.params(d)
  ffn: transformer.ffn_params(d, dff)
parts:
  line:
    kind: choice
    ordered: true
    ask:
      en: Which is the first wrong line?
      zh: 最先出错的是哪一行？
    options:
      first: {en: Line 1, zh: 第 1 行}
      second: {en: Line 2, zh: 第 2 行}
      third: {en: Line 3, zh: 第 3 行}
      fourth: {en: Line 4, zh: 第 4 行}
    answer: first if faulty == 1 else second if faulty == 2 else third if faulty == 3 else fourth
    solution:
      en: |
        Attention has $4(d^2 + d) = <<attn>>$, the FFN $2d\,d_{\mathrm{ff}} + d_{\mathrm{ff}} + d = <<ffn>>$, and
        three LNs $3 \cdot 2d = <<6 * d>>$. The layer has two attention blocks. The student's working first departs
        from this at line <<faulty>>.
      zh: |
        注意力模块有 $4(d^2 + d) = <<attn>>$ 个参数，
        前馈网络有 $2d\,d_{\mathrm{ff}} + d_{\mathrm{ff}} + d = <<ffn>>$ 个，
        三个层归一化有 $3 \cdot 2d = <<6 * d>>$ 个；整层含两个注意力模块。该同学从第 <<faulty>> 行开始与此不符。
  total:
    kind: integer
    ask:
      en: How many parameters does the layer really have?
      zh: 该层实际有多少个参数？
    answer: 2 * attn + ffn + 6 * d
    solution: $2 \cdot <<attn>> + <<ffn>> + <<6 * d>> = <<answer>>$
mistakes:
  output-projection-omitted:
    attn: 3 * (d**2 + d)
  ffn-one-matrix:
    ffn: d * dff + dff
  cross-attention-omitted:
    total: attn + ffn + 4 * d
