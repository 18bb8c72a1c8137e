title: {en: Inception module, zh: Inception 模块}
size: [350, 196]
box: [66, 22]
ignore: [batch-norm, norm, relu]
decoys: [add]

nodes:
  x: {type: input, at: [175, 186]}
  direct: {type: conv1, at: [40, 106]}
  reduce3: {type: conv1, at: [130, 126]}
  three: {type: conv3, at: [130, 86]}
  reduce5: {type: conv1, at: [220, 126]}
  five: {type: conv5, at: [220, 86]}
  pool: {type: pool, at: [310, 126]}
  project: {type: conv1, at: [310, 86]}
  join: {type: concat, at: [175, 42], size: [300, 18]}
  y: {type: output, at: [175, 9], size: [38, 16], optional: true}

rubric:
  - id: first
    name: {en: The first branch from the left, zh: 左起第一条分支}
    text:
      en: One branch is a 1×1 convolution alone.
      zh: 一条分支只有 1×1 卷积。
    edges: [x -> direct y=158 x=40]
  - id: second
    name: {en: The second branch from the left, zh: 左起第二条分支}
    text:
      en: One branch is a 1×1 reduction, then a 3×3 convolution.
      zh: 一条分支先用 1×1 卷积降维，再做 3×3 卷积。
    edges: [x -> reduce3 y=158 x=130, reduce3 -> three]
  - id: third
    name: {en: The third branch from the left, zh: 左起第三条分支}
    text:
      en: One branch is a 1×1 reduction, then a 5×5 convolution.
      zh: 一条分支先用 1×1 卷积降维，再做 5×5 卷积。
    edges: [x -> reduce5 y=158 x=220, reduce5 -> five]
  - id: fourth
    name: {en: The fourth branch from the left, zh: 左起第四条分支}
    text:
      en: One branch is max pooling, then a 1×1 convolution.
      zh: 一条分支先做最大池化，再做 1×1 卷积。
    edges: [x -> pool y=158 x=310, pool -> project]
  - id: join
    points: 2
    name: {en: Where the four branches meet, zh: 四条分支的汇合处}
    text:
      en: The four branches are concatenated along the channels.
      zh: 四条分支沿通道维拼接。
    edges: [direct -> join, three -> join, five -> join, project -> join, join -> y]

errors:
  no-pointwise:
    item: first
    retype: {direct: conv5}
    text:
      en: The single-layer branch is 5×5. It should be a 1×1 convolution.
      zh: 单层分支画成了 5×5，应为 1×1 卷积。
  late-reduction:
    item: second
    retype: {reduce3: conv3, three: conv1}
    text:
      en: The 1×1 reduction follows the 3×3 convolution, too late to make it cheaper. It should come first.
      zh: 1×1 降维放在了 3×3 卷积之后，无法减少该卷积的计算量，应当放在前面。
  no-reduction:
    item: third
    retype: {reduce5: wire}
    text:
      en: The 5×5 convolution has no 1×1 reduction before it.
      zh: 5×5 卷积之前缺少 1×1 降维。
  no-projection:
    item: fourth
    retype: {project: wire}
    text:
      en: The pooling branch has no 1×1 convolution, so it passes on every input channel.
      zh: 池化分支缺少 1×1 卷积，会保留输入的全部通道。
  averaged:
    item: join
    retype: {join: mean}
    text:
      en: The branches are averaged. They should be concatenated along the channels.
      zh: 图中对各分支取了平均，应当沿通道维拼接。

reasons:
  conv1:
    en: Every branch has one 1×1 convolution, which cuts the number of channels cheaply.
    zh: 每条分支都有一个 1×1 卷积，以很小的开销减少通道数。
  conv3:
    en: The branches see 1×1, 3×3 and 5×5 neighbourhoods, and 3×3 is the one left.
    zh: 各分支分别看 1×1、3×3 和 5×5 的邻域，图中还缺 3×3。
  conv5:
    en: The branches see 1×1, 3×3 and 5×5 neighbourhoods, and 5×5 is the one left.
    zh: 各分支分别看 1×1、3×3 和 5×5 的邻域，图中还缺 5×5。
  pool:
    en: One branch pools, and its 1×1 convolution comes afterwards.
    zh: 有一条分支做池化，它的 1×1 卷积放在池化之后。
  concat:
    en: The branches agree in height and width, so they are stacked along the channels, which keeps every branch's features.
    zh: 各分支的高和宽相同，沿通道维拼接可保留每条分支的特征。
