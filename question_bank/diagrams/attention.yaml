title: {en: Scaled dot-product attention, zh: 缩放点积注意力}
size: [436, 96]
box: [56, 22]
ignore: [mask, linear]
decoys: [relu, concat, layer-norm]

types:
  query: {name: $Q$, words: q|quer(y|ies)|查询, loose_words: 'q [·×*@]? k', role: value, shape: text}
  key: {name: $K$, words: 'k( \^? ?[t⊤])?|keys?|键', loose_words: 'q [·×*@]? k', role: value, shape: text}
  value: {name: $V$, words: 'v|values?|值', role: value, joining: matmul, shape: text}
  scale:
    name: {en: Scale, zh: 缩放}
    words: scal(e|ed|ing)|(divided?|div)( by)?|[÷/]|(1 / )?(√|sqrt) \(? d( k)? \)?|缩放|除以
    absorbs: [multiply]
    follows: matmul
    rivals: [relu]
  weighted-sum:
    name: {en: Weighted sum, zh: 加权求和}
    words: weighted (sum|average)|加权(求?和|平均)
    kind_of: matmul
  weights:
    name: {en: Attention weights, zh: 注意力权重}
    words: (attention )?(weights|scores?)|attention (output|\( q , k , v \))|transpose|注意力(权重|分数|输出)|得分|转置
    role: remark
  # Spelled out, since a bare σ may be read as a softmax. As a remark, it has no part in marking.
  named-sigmoid: {name: Sigmoid, role: remark, fill: mid}

nodes:
  q: {type: query, at: [26, 14], size: [16, 16]}
  k: {type: key, at: [26, 50], size: [16, 16]}
  v: {type: value, at: [26, 84], size: [16, 16]}
  scores: {type: matmul, at: [90, 32], size: [56, 52]}
  scale: {type: scale, at: [172, 32]}
  softmax: {type: softmax, at: [254, 32]}
  mix: {type: matmul, at: [338, 58], size: [56, 68]}
  y: {type: output, at: [414, 58], size: [38, 16], optional: true}

rubric:
  - id: scores
    name: {en: The first step and its inputs, zh: 第一步及其输入}
    text:
      en: $Q$ and $K$ are multiplied to give the scores.
      zh: $Q$ 与 $K$ 做矩阵乘法得到分数。
    edges: [q -> scores, k -> scores]
  - id: scale
    name: {en: The second step, zh: 第二步}
    text:
      en: The scores are scaled by $1/\sqrt{d_k}$.
      zh: 分数按 $1/\sqrt{d_k}$ 缩放。
    edges: [scores -> scale]
  - id: softmax
    name: {en: The third step, zh: 第三步}
    text:
      en: A softmax turns the scores into weights.
      zh: softmax 把分数变为权重。
    edges: [scale -> softmax]
  - id: mix
    name: {en: The last step and its inputs, zh: 最后一步及其输入}
    text:
      en: The weights multiply $V$ to give the output.
      zh: 权重与 $V$ 做矩阵乘法得到输出。
    edges: [softmax -> mix, v -> mix, mix -> y]

errors:
  concatenated:
    item: scores
    retype: {scores: concat}
    text:
      en: $Q$ and $K$ are concatenated. The scores are their matrix product.
      zh: 图中把 $Q$ 与 $K$ 拼接了，分数应由两者的矩阵乘法得到。
  rectified:
    item: scale
    retype: {scale: relu}
    text:
      en: A ReLU follows the product. The scores should be scaled by $1/\sqrt{d_k}$.
      zh: 矩阵乘法之后画成了 ReLU，应当按 $1/\sqrt{d_k}$ 缩放。
  sigmoid-weights:
    item: softmax
    retype: {softmax: named-sigmoid}
    text:
      en: A sigmoid gives the weights, which then don't sum to 1. It should be a softmax.
      zh: 权重由 sigmoid 得到，其和不为 1，应当用 softmax。
  keys-mixed:
    item: mix
    remove: [v -> mix]
    add: [k -> mix x=46 y=84]
    text:
      en: The weights multiply $K$. They should multiply $V$.
      zh: 图中权重与 $K$ 相乘，应当与 $V$ 相乘。

reasons:
  matmul:
    en: One matrix product compares each query with each key, and the other sums the values by their weights.
    zh: 一次矩阵乘法比较每个查询与每个键，另一次按权重对值求和。
  scale:
    en: Dot products grow with $d_k$, so they are divided by $\sqrt{d_k}$ before they can saturate the softmax.
    zh: 点积随 $d_k$ 增大，先除以 $\sqrt{d_k}$，softmax 才不会饱和。
  softmax:
    en: The weights on the values must be positive and sum to 1.
    zh: 各个值的权重须为正，且和为 1。
