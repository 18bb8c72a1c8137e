topic: 9.scaled-dot-product
difficulty: 3
minutes: 14
shows: [attention-structure, attention-projections]
tests: [attention-divisor]
given:
  X: {one_of: [0, 1, 1, 2], shape: [3, 2]}
  WQ: {between: [-1, 1], shape: [2, 2]}
  WK: {between: [-1, 1], shape: [2, 2]}
  WV: {between: [1, 4], shape: [2, 2], distinct: true}
require:
  - sum(X, axis=1) > 0
  - distinct(X @ [1, 3])
  - distinct(scores)
  - max(scores) - min(scores) <= 3
text:
  en: |
    A single-head self-attention layer receives three tokens, the rows of $X$. It forms $Q = XW_Q$, $K = XW_K$
    and $V = XW_V$, and uses scaled dot-product attention with $d_k = 2$. There are no biases and no output
    projection. Tokens are numbered from 1.
    $$X = <<X>>, \quad W_Q = <<WQ>>, \quad W_K = <<WK>>, \quad W_V = <<WV>>$$
  zh: |
    单头自注意力层的输入是三个词元，即 $X$ 的三行。该层计算 $Q = XW_Q$、$K = XW_K$、$V = XW_V$，
    并使用缩放点积注意力，$d_k = 2$。不含偏置和输出投影，词元从 1 开始编号。
    $$X = <<X>>, \quad W_Q = <<WQ>>, \quad W_K = <<WK>>, \quad W_V = <<WV>>$$
steps:
  q:
    value: X[1] @ WQ
    solution: $q_2 = x_2 W_Q = <<X[1]>> <<WQ>> = <<q>>$
  V:
    value: X @ WV
    solution: $V = XW_V = <<X>> <<WV>> = <<V>>$
  masked_weights:
    value: concat(softmax(scores[:2]), [0])
    solution:
      en: |
        The mask sets the third score to $-\infty$, so the weights are
        $\mathrm{softmax}(<<scores[0]>>, <<scores[1]>>, -\infty) = <<masked_weights>>$.
      zh: |
        掩码把第三个得分置为 $-\infty$，
        权重为 $\mathrm{softmax}(<<scores[0]>>, <<scores[1]>>, -\infty) = <<masked_weights>>$。
parts:
  K:
    kind: matrix
    ask:
      en: Find $K$, with one row for each token.
      zh: 求 $K$（每行对应一个词元）。
    answer: X @ WK
    solution: $K = XW_K = <<X>> <<WK>> = <<answer>>$
  scores:
    kind: matrix
    places: 3
    ask:
      en: Find the scaled scores of token 2's query against the keys of tokens 1, 2 and 3.
      zh: 求词元 2 的查询与词元 1、2、3 的键之间缩放后的得分。
    answer: attention.scores(q, K)
    solution: $q_2 K^\top / \sqrt{d_k} = <<K @ q>> / \sqrt{2} = <<answer>>$
  weights:
    kind: matrix
    places: 3
    ask:
      en: With no mask, find token 2's attention weights on tokens 1, 2 and 3.
      zh: 不加掩码时，求词元 2 对词元 1、2、3 的注意力权重。
    answer: softmax(scores)
    solution: '$a_{2j} = e^{s_j} / \sum_m e^{s_m}$: $a_2 = <<exp(scores)>> / <<sum(exp(scores))>> = <<answer>>$'
  y:
    kind: matrix
    places: 2
    ask:
      en: With no mask, find token 2's output vector.
      zh: 不加掩码时，求词元 2 的输出向量。
    answer: weights @ V
    solution: $y_2 = <<weights[0]>> <<V[0]>> + <<weights[1]>> <<V[1]>> + <<weights[2]>> <<V[2]>> = <<answer>>$
  y_masked:
    kind: matrix
    places: 2
    ask:
      en: Find token 2's output vector under the causal mask of a Transformer's decoder.
      zh: 加上 Transformer 解码器的因果掩码后，求词元 2 的输出向量。
    answer: masked_weights @ V
    solution: $y_2 = <<masked_weights[0]>> <<V[0]>> + <<masked_weights[1]>> <<V[1]>> = <<answer>>$
mistakes:
  attention-unscaled:
    scores: K @ q
  attention-divided-by-width:
    scores: K @ q / 2
  attention-column-softmax:
    weights: softmax(attention.scores(X @ WQ, K), axis=0)[1]
  attention-keys-as-values:
    V: K
  masked-scores-zeroed:
    masked_weights: softmax(scores * [1, 1, 0])
  masked-diagonal:
    masked_weights: '[1, 0, 0]'
  masked-after-softmax:
    masked_weights: weights * [1, 1, 0]
