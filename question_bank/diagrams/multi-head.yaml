title: {en: Multi-head attention, zh: 多头注意力}
size: [440, 130]
box: [52, 22]
decoys: [pool, relu, batch-norm]

types:
  query: {name: $Q$, words: q|quer(y|ies)|查询, role: value, shape: text}
  key: {name: $K$, words: 'k( \^? ?[t⊤])?|keys?|键', role: value, shape: text}
  value: {name: $V$, words: 'v|values?|值', role: value, shape: text}
  head: {name: {en: Scaled dot-product attention, zh: 缩放点积注意力}, kind_of: attention, fill: mid}

frames:
  - {corners: [36, 4, 218, 112], dashed: true}
notes:
  - {text: {en: $h$ heads in parallel, zh: $h$ 个头并行}, at: [127, 122]}

nodes:
  q: {type: query, at: [10, 24], size: [16, 16]}
  k: {type: key, at: [10, 58], size: [16, 16]}
  v: {type: value, at: [10, 92], size: [16, 16]}
  project-q: {type: linear, at: [74, 24]}
  project-k: {type: linear, at: [74, 58]}
  project-v: {type: linear, at: [74, 92]}
  head: {type: head, at: [166, 58], size: [84, 90], label: {en: "Scaled\ndot-product\nattention", zh: "缩放点积\n注意力"}}
  join: {type: concat, at: [264, 58]}
  mix: {type: linear, at: [344, 58]}
  y: {type: output, at: [418, 58], size: [38, 16], optional: true}

rubric:
  - id: projections
    name:
      en: The three small boxes on the left
      zh: 左侧的三个小方框
    text:
      en: Each head projects $Q$, $K$ and $V$ linearly.
      zh: 每个头分别对 $Q$、$K$、$V$ 做线性投影。
    edges: [q -> project-q, k -> project-k, v -> project-v]
  - id: heads
    name:
      en: The large box and the arrows into it
      zh: 大方框及指向它的箭头
    text:
      en: Each head applies scaled dot-product attention to its three projections.
      zh: 每个头对三个投影做缩放点积注意力。
    edges: [project-q -> head, project-k -> head, project-v -> head]
  - id: join
    name: {en: The step after the heads, zh: 各个头之后的一步}
    text:
      en: The heads' outputs are concatenated.
      zh: 各个头的输出拼接在一起。
    edges: [head -> join]
  - id: mix
    name: {en: The step before the output, zh: 输出之前的一步}
    text:
      en: A linear layer mixes the heads.
      zh: 再用一个线性层融合各个头。
    edges: [join -> mix, mix -> y]

errors:
  normalized-key:
    item: projections
    retype: {project-k: softmax}
    text:
      en: $K$ goes through a softmax. Like $Q$ and $V$, it needs a linear projection.
      zh: $K$ 经过了 softmax，它应与 $Q$、$V$ 一样做线性投影。
  no-values:
    item: heads
    remove: [project-v -> head]
    text:
      en: The projected values never reach the attention.
      zh: 投影后的值没有送入注意力。
  pooled-heads:
    item: join
    retype: {join: pool}
    text:
      en: The heads are pooled. They should be concatenated.
      zh: 图中对各个头做了池化，应当拼接。
  softmax-last:
    item: mix
    retype: {mix: softmax}
    text:
      en: The last step is a softmax. It should be the linear layer $W_O$.
      zh: 最后一步画成了 softmax，应为线性层 $W_O$。

reasons:
  linear:
    en: Learned matrices project $Q$, $K$ and $V$ for each head, and one more mixes the heads at the end.
    zh: 每个头用可学习的矩阵投影 $Q$、$K$、$V$，最后再用一个矩阵融合各个头。
  head:
    en: Each head attends with its own projections of $Q$, $K$ and $V$.
    zh: 每个头用自己的 $Q$、$K$、$V$ 投影计算注意力。
  concat:
    en: The heads' outputs are set side by side, which restores the model's width.
    zh: 各个头的输出并排放在一起，恢复模型的维度。
