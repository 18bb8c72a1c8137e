topic: 9.transformer-params
difficulty: 2
tests: [attention-weight-count, transformer-layer-contents]
given:
  d: {one_of: [64, 96, 128, 256]}
  hidden: {one_of: '[2 * d, 3 * d, 4 * d, 6 * d]'}
  depth: {between: [2, 6]}
  words: {one_of: [1000, 2000, 5000]}
  count: transformer.params(d, hidden, depth, 0, words, bias=false) - 4 * d * depth
text:
  en: |
    An encoder-only Transformer has an embedding for <<words>> words and <<depth>> standard layers with
    $d_{\mathrm{model}} = <<d>>$. It has no output layer and no learned positions. Its weight matrices have
    <<count>> entries in all, not counting biases or layer normalization.
  zh: |
    某仅含编码器的 Transformer 由词表大小为 <<words>> 的词嵌入和 <<depth>> 个标准编码器层组成，
    $d_{\mathrm{model}} = <<d>>$，没有输出层和可学习的位置编码。不计偏置和层归一化的参数，
    其权重矩阵共有 <<count>> 个元素。
parts:
  per_layer:
    kind: integer
    ask:
      en: How many of these weights are in one layer?
      zh: 每层有多少个权重？
    answer: (count - words * d) // depth
    solution:
      en: 'Take away the embedding first: $(<<count>> - <<words>> \cdot <<d>>) / <<depth>> = <<answer>>$.'
      zh: 先减去词嵌入：$(<<count>> - <<words>> \cdot <<d>>) / <<depth>> = <<answer>>$。
  dff:
    kind: integer
    ask:
      en: Find the hidden width $d_{\mathrm{ff}}$ of the FFN.
      zh: 求前馈网络的隐藏维数 $d_{\mathrm{ff}}$。
    answer: (per_layer - 4 * d**2) // (2 * d)
    solution: $4d^2 + 2d\,d_{\mathrm{ff}} = <<per_layer>> \Rightarrow d_{\mathrm{ff}} = (<<per_layer>> - 4 \cdot <<d>>^2) / (2 \cdot <<d>>) = <<answer>>$
mistakes:
  transformer-embedding-omitted:
    per_layer: count // depth
  ffn-one-matrix:
    dff: 2 * dff
  output-projection-omitted:
    dff: (per_layer - 3 * d**2) // (2 * d)
