title: {en: Bottleneck block, zh: 瓶颈块}
size: [420, 74]
box: [58, 22]
ignore: [batch-norm, norm, relu]
decoys: [conv5, pool, multiply]

nodes:
  x: {type: input, at: [10, 56], label: $x$, size: [16, 16]}
  narrow: {type: conv1, at: [96, 56]}
  middle: {type: conv3, at: [186, 56]}
  widen: {type: conv1, at: [276, 56]}
  sum: {type: add, at: [352, 56]}
  y: {type: output, at: [408, 56], label: $y$, size: [16, 16], optional: true}

rubric:
  - id: narrow
    name: {en: The first layer, zh: 第一层}
    text:
      en: A 1×1 convolution narrows the channels.
      zh: 先用 1×1 卷积减少通道数。
    edges: [{path: x -> narrow, note: {text: $4C$, at: [48, 64]}}]
  - id: middle
    name: {en: The second layer, zh: 第二层}
    text:
      en: A 3×3 convolution works on the narrow map.
      zh: 在较少的通道上做 3×3 卷积。
    edges: [{path: narrow -> middle, note: {text: $C$, at: [140, 64]}}]
  - id: widen
    name: {en: The third layer, zh: 第三层}
    text:
      en: A 1×1 convolution restores the channels.
      zh: 再用 1×1 卷积恢复通道数。
    edges: [{path: middle -> widen, note: {text: $C$, at: [230, 64]}}]
  - id: shortcut
    points: 3
    name: {en: The shortcut and its junction, zh: 跳跃连接及其汇合处}
    text:
      en: The block's input is added to the result.
      zh: 块的输入与卷积的结果相加。
    edges:
      - {path: widen -> sum, note: {text: $4C$, at: [322, 64]}}
      - x -> sum x=32 y=14 x=352
      - sum -> y

errors:
  wide-first:
    item: narrow
    retype: {narrow: conv3}
    text:
      en: The first layer is 3×3. A cheap 1×1 convolution should narrow the channels.
      zh: 第一层画成了 3×3，应当用开销小的 1×1 卷积减少通道数。
  no-spatial:
    item: middle
    retype: {middle: conv1}
    text:
      en: The middle layer is 1×1, so no layer looks at neighbouring pixels. It should be 3×3.
      zh: 中间层画成了 1×1，没有任何一层能看到相邻像素，应为 3×3。
  wide-last:
    item: widen
    retype: {widen: conv3}
    text:
      en: The last layer is 3×3. A 1×1 convolution should restore the channels.
      zh: 最后一层画成了 3×3，应当用 1×1 卷积恢复通道数。
  late-shortcut:
    item: shortcut
    remove: [x -> sum]
    add: [narrow -> sum y=14 x=352]
    text:
      en: The shortcut starts at the narrow map. It should carry the block's input.
      zh: 跳跃连接从降维之后引出，应当从块的输入引出。

reasons:
  conv1:
    en: A 1×1 convolution changes the number of channels cheaply, down to $C$ and back to $4C$.
    zh: 1×1 卷积以很小的开销改变通道数：先降到 $C$，再恢复到 $4C$。
  conv3:
    en: The one layer that sees neighbouring pixels is 3×3, and works where the channels are few.
    zh: 唯一能看到相邻像素的是 3×3 卷积，它放在通道最少的地方。
  add:
    en: The block computes $F(x) + x$, so its layers learn only the residual.
    zh: 该块计算 $F(x) + x$，各层只需学习残差。
