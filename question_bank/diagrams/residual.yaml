title: {en: Residual block, zh: 残差块}
size: [420, 74]
box: [54, 22]
ignore: [batch-norm, norm]
decoys: [pool, concat, multiply]

types:
  # Spelled out, since a bare σ may be read as any activation. As a remark, it has no part in marking.
  named-sigmoid: {name: Sigmoid, role: remark, fill: mid}

nodes:
  x: {type: input, at: [10, 56], label: $x$, size: [16, 16]}
  first: {type: conv3, at: [80, 56], accept: [conv]}
  inner: {type: relu, at: [150, 56], size: [42, 22]}
  second: {type: conv3, at: [220, 56], accept: [conv]}
  sum: {type: add, at: [286, 56]}
  outer: {type: relu, at: [345, 56], size: [42, 22]}
  y: {type: output, at: [408, 56], label: $y$, size: [16, 16], optional: true}

rubric:
  - id: first
    name:
      en: The first box from the left
      zh: 左起第一个方框
    text:
      en: The input goes through a convolution, 3×3 if its size is given.
      zh: 输入先经过卷积（若标出大小，应为 3×3）。
    edges: [x -> first]
  - id: inner
    name:
      en: The second box from the left
      zh: 左起第二个方框
    text:
      en: A ReLU lies between the convolutions.
      zh: 两个卷积之间有 ReLU。
    edges: [first -> inner]
  - id: second
    name:
      en: The third box from the left
      zh: 左起第三个方框
    text:
      en: A second convolution follows, 3×3 if its size is given.
      zh: 随后是第二个卷积（若标出大小，应为 3×3）。
    edges: [inner -> second]
  - id: shortcut
    points: 4
    name: {en: The shortcut and its junction, zh: 跳跃连接及其汇合处}
    text:
      en: The block's input is added to the second convolution's output.
      zh: 块的输入与第二个卷积的输出相加。
    edges: [second -> sum, x -> sum x=34 y=14 x=286]
  - id: outer
    name:
      en: The last box
      zh: 最后一个方框
    text:
      en: A ReLU follows the sum.
      zh: 相加之后再经过 ReLU。
    edges: [sum -> outer, outer -> y]

errors:
  pooled:
    item: first
    retype: {first: pool}
    text:
      en: The first layer pools. It should be a 3×3 convolution.
      zh: 第一层画成了池化，应为 3×3 卷积。
  inner-softmax:
    item: inner
    retype: {inner: softmax}
    text:
      en: A softmax lies between the convolutions. It should be a ReLU.
      zh: 两个卷积之间画成了 softmax，应为 ReLU。
  large-kernel:
    item: second
    retype: {second: conv5}
    text:
      en: The second convolution is 5×5. Both are 3×3.
      zh: 第二个卷积画成了 5×5，两个卷积都应为 3×3。
  multiplied:
    item: shortcut
    retype: {sum: multiply}
    text:
      en: The shortcut multiplies $F(x)$. It should be added to it.
      zh: 跳跃连接与 $F(x)$ 相乘了，应当相加。
  late-shortcut:
    item: shortcut
    remove: [x -> sum]
    add: [inner -> sum y=14 x=286]
    text:
      en: The shortcut starts inside the block. It should carry the block's input.
      zh: 跳跃连接从块的内部引出，应当从块的输入引出。
  outer-sigmoid:
    item: outer
    retype: {outer: named-sigmoid}
    text:
      en: A sigmoid follows the sum. It should be a ReLU.
      zh: 相加之后画成了 sigmoid，应为 ReLU。

reasons:
  conv3:
    en: The basic block's two weight layers are both 3×3 convolutions.
    zh: 基本残差块的两个权重层都是 3×3 卷积。
  relu:
    en: A ReLU follows the first convolution and the sum. Without them the block would be linear.
    zh: 第一个卷积之后和相加之后各有一个 ReLU，否则整个块是线性的。
  add:
    en: The block computes $F(x) + x$, so its layers learn only the residual.
    zh: 该块计算 $F(x) + x$，各层只需学习残差。
