topic: 7.dropout
shows: [7.dropout]
tests: dropout-scaling
given:
  drop: {one_of: [0.2, 0.6, 0.75]}
  h: {between: [1, 8], shape: [4], distinct: true}
  mask: {sample: 'sample.mask([4], 0.6)'}
  w: {between: [-3, 3], except: [0], shape: [4]}
require:
  - sum(mask) >= 2
  - dot(w, h * mask) != 0
text:
  en: |
    The activations $h = <<h>>$ pass through inverted dropout, which drops each unit with probability <<drop>>. The
    output $y$ is the dot product of the result with $w = <<w>>$. In one training step the mask is $m = <<mask>>$,
    where 1 means kept.
  zh: |
    激活值 $h = <<h>>$ 经过反向暂退法（inverted dropout），每个单元被丢弃的概率为 <<drop>>；
    所得结果与 $w = <<w>>$ 的内积即输出 $y$。某个训练步的掩码为 $m = <<mask>>$，其中 1 表示保留。
steps:
  keep:
    value: 1 - drop
    solution:
      en: The keep probability is $p = 1 - <<drop>> = <<keep>>$.
      zh: 保留概率为 $p = 1 - <<drop>> = <<keep>>$。
  kept:
    value: dropout.forward(h, mask, keep)
    solution: $h \odot m / p = <<h * mask>> / <<keep>> = <<kept>>$
parts:
  y:
    kind: number
    places: 2
    ask: {en: Find $y$ in this training step., zh: 求这个训练步中的 $y$。}
    answer: dot(w, kept)
    solution: $y = <<show.dot(w, kept)>> = <<answer>>$
  dh:
    kind: matrix
    places: 2
    ask:
      en: Find $\partial y / \partial h$ in this step.
      zh: 求这一步的 $\partial y / \partial h$。
    answer: dropout.backward(w, mask, keep)
    solution: $w \odot m / p = <<w * mask>> / <<keep>> = <<answer>>$
  test:
    kind: number
    points: 1
    ask:
      en: Find $y$ at test time, for the same $h$.
      zh: 对同样的 $h$，求测试时的 $y$。
    answer: dot(w, h)
    solution:
      en: Dropout does nothing at test time, so $y = <<show.dot(w, h)>> = <<answer>>$.
      zh: 测试时暂退层不做任何处理，故 $y = <<show.dot(w, h)>> = <<answer>>$。
mistakes:
  keep-drop-swapped:
    keep: drop
  dropout-unscaled:
    keep: 1
  dropout-mask-ignored-backward:
    dh: w / keep
  dropout-scaled-at-test:
    test: test * keep
