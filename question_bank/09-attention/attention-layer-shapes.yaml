topic: 9.scaled-dot-product
difficulty: 1
shows: [attention-structure, attention-projections]
given:
  nq: {between: [3, 9]}
  nx: {between: [10, 20]}
  dx: {one_of: [128, 256, 512]}
  dk: {one_of: [32, 64]}
  dv: {one_of: [24, 48, 96]}
text:
  en: |
    A single-head attention layer has <<nq>> queries, the rows of $Q$, and <<nx>> inputs of width <<dx>>, the
    rows of $X$. It computes $K = XW_K$ and $V = XW_V$, where $W_K$ is $<<dx>> \times <<dk>>$ and $W_V$ is
    $<<dx>> \times <<dv>>$. Give shapes as rows × columns.
  zh: |
    单头注意力层有 <<nq>> 个查询（$Q$ 的各行）和 <<nx>> 个 <<dx>> 维的输入（$X$ 的各行）。
    该层计算 $K = XW_K$、$V = XW_V$，其中 $W_K$ 为 $<<dx>> \times <<dk>>$，$W_V$ 为 $<<dx>> \times <<dv>>$。
    形状按“行数 × 列数”作答。
parts:
  queries:
    kind: shape
    ask:
      en: What shape must $Q$ have for dot-product scores?
      zh: 要用点积计算得分，$Q$ 的形状应是什么？
    answer: (nq, dk)
    solution:
      en: A query must be as wide as a key, so $Q$ is <<answer>>.
      zh: 查询与键的维数必须相同，故 $Q$ 为 <<answer>>。
  weights:
    kind: shape
    ask:
      en: What is the shape of the matrix $A$ of attention weights, where the output is $Y = AV$?
      zh: 输出为 $Y = AV$，注意力权重矩阵 $A$ 的形状是什么？
    answer: (queries[0], nx)
    solution:
      en: $QK^\top$ multiplies $<<queries>>$ by $<<dk>> \times <<nx>>$, and the softmax keeps the shape, <<answer>>.
      zh: $QK^\top$ 是 $<<queries>>$ 与 $<<dk>> \times <<nx>>$ 的矩阵之积，softmax 不改变形状，故为 <<answer>>。
  output:
    kind: shape
    ask:
      en: What is the shape of $Y$?
      zh: $Y$ 的形状是什么？
    answer: (weights[0], dv)
    solution:
      en: $AV$ multiplies $<<weights>>$ by $<<nx>> \times <<dv>>$, which gives <<answer>>.
      zh: $AV$ 是 $<<weights>>$ 与 $<<nx>> \times <<dv>>$ 的矩阵之积，故为 <<answer>>。
mistakes:
  attention-scores-transposed:
    weights: (nx, nq)
    output: (nq, dv)
  attention-keys-as-values:
    output: (nq, dk)
  attention-row-per-input:
    output: (nx, dv)
