topic: 9.multi-head
difficulty: 2
shows: multi-head-structure
tests: [attention-weight-count, head-width]
given:
  h: {one_of: [3, 4, 6, 8, 12]}
  d: {one_of: '[h * 16, h * 32, h * 64]'}
text:
  en: |
    A multi-head self-attention layer of the original Transformer's design has $d_{\mathrm{model}} = <<d>>$ and
    <<h>> heads. Every linear projection has biases.
  zh: |
    某多头自注意力层采用原始 Transformer 的标准结构，$d_{\mathrm{model}} = <<d>>$，有 <<h>> 个头。
    每个线性投影都带偏置。
parts:
  width:
    kind: integer
    points: 1
    ask:
      en: What is the width $d_k$ of one head's keys?
      zh: 每个头的键的维数 $d_k$ 是多少？
    answer: d // h
    solution: $d_k = d_{\mathrm{model}} / h = <<d>> / <<h>> = <<answer>>$
  per_head:
    kind: integer
    ask:
      en: How many parameters do one head's query, key and value projections have together?
      zh: 一个头的查询、键、值三个投影共有多少个参数？
    answer: 3 * (d + 1) * width
    solution: $3 (d_{\mathrm{model}} + 1) d_k = 3 \cdot (<<d>> + 1) \cdot <<width>> = <<answer>>$
  total:
    kind: integer
    ask:
      en: How many parameters does the whole layer have? Leave out layer normalization.
      zh: 整个多头注意力层有多少个参数？不计层归一化。
    answer: h * per_head + (h * width + 1) * d
    solution:
      en: |
        With the output projection, $<<h>> \cdot <<per_head>> + (<<h * width>> + 1) \cdot <<d>> = <<answer>>$. This
        is $4d^2 + 4d$, whatever the number of heads.
      zh: |
        加上输出投影，共 $<<h>> \cdot <<per_head>> + (<<h * width>> + 1) \cdot <<d>> = <<answer>>$ 个，
        即 $4d^2 + 4d$，与头数无关。
mistakes:
  heads-at-full-width:
    width: d
  output-projection-omitted:
    total: h * per_head
  biases-omitted:
    per_head: 3 * d * width
    total: h * per_head + d * d
