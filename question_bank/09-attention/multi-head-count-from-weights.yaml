topic: 9.multi-head
difficulty: 2
tests: [attention-weight-count, head-width]
given:
  heads: {one_of: [4, 6, 8, 10, 12, 16]}
  dk: {one_of: [16, 32, 64]}
  count: attention.params(heads * dk, bias=false)
text:
  en: |
    A standard multi-head self-attention layer, as in the original Transformer, has <<count>> weights in all its
    projections, not counting biases. Each head has keys of width $d_k = <<dk>>$.
  zh: |
    某多头自注意力层采用原始 Transformer 的标准结构，其全部投影共有 <<count>> 个权重（不计偏置），
    每个头的键的维数为 $d_k = <<dk>>$。
parts:
  d:
    kind: integer
    ask:
      en: Find $d_{\mathrm{model}}$.
      zh: 求 $d_{\mathrm{model}}$。
    answer: round(sqrt(count / 4))
    solution:
      en: $W_Q$, $W_K$, $W_V$ and $W_O$ hold $4d^2$ weights, so $d = \sqrt{<<count>> / 4} = <<answer>>$.
      zh: $W_Q$、$W_K$、$W_V$、$W_O$ 共有 $4d^2$ 个权重，故 $d = \sqrt{<<count>> / 4} = <<answer>>$。
  h:
    kind: integer
    ask:
      en: How many heads are there?
      zh: 该层有多少个头？
    answer: round(d / dk)
    solution: $h = d / d_k = <<d>> / <<dk>> = <<answer>>$
mistakes:
  output-projection-omitted:
    d: round(sqrt(count / 3))
  root-omitted:
    d: count // 4
