topic: 8.clipping
shows: clipping-remedy
tests: clipping-rule
difficulty: 1
given:
  g: {sample: 'sample.whole_norm(3)'}
  tau: {one_of: [2, 4, 5]}
  later: {one_of: [-1, -0.5, 0.5, 1], shape: [3]}
  w: {between: [-2, 3], shape: [3]}
  lr: {one_of: [0.1, 0.5]}
require:
  - max(abs(g)) > tau
text:
  en: |
    A model has the weights $w_0 = <<w>>$. SGD with learning rate <<lr>> clips each gradient by its L2 norm, with
    threshold <<tau>>. The first two gradients, before clipping, are $g_1 = <<g>>$ and $g_2 = <<later>>$.
  zh: |
    模型的权重为 $w_0 = <<w>>$。用学习率为 <<lr>> 的 SGD 训练，每步按 L2 范数做梯度裁剪，阈值为 <<tau>>。
    前两步裁剪前的梯度为 $g_1 = <<g>>$，$g_2 = <<later>>$。
steps:
  second: optim.clip_by_norm(later, tau)
parts:
  length:
    kind: number
    points: 1
    ask: {en: Find $\lVert g_1 \rVert_2$., zh: 求 $\lVert g_1 \rVert_2$。}
    answer: l2norm(g)
    solution: $\sqrt{<<show.squares(g)>>} = <<answer>>$
  clipped:
    kind: matrix
    places: 2
    ask: {en: Find the first gradient after clipping., zh: 求裁剪后的第一个梯度。}
    answer: g * min(1, tau / length)
    solution: $g_1 \cdot \min(1, <<tau>> / \lVert g_1 \rVert_2) = <<g>> \cdot <<tau>> / <<length>> = <<answer>>$
  weights:
    kind: matrix
    places: 2
    ask: {en: Find the weights $w_2$ after both steps., zh: 求两步更新后的权重 $w_2$。}
    answer: w - lr * (clipped + second)
    updates: w
    solution:
      en: |
        $g_2$ has norm <<l2norm(later)>>, so it is not clipped.
        $w_2 = <<w>> - <<lr>> \cdot (<<clipped>> + <<second>>) = <<answer>>$
      zh: |
        $g_2$ 的范数为 <<l2norm(later)>>，无须裁剪。
        $w_2 = <<w>> - <<lr>> \cdot (<<clipped>> + <<second>>) = <<answer>>$
mistakes:
  clipped-per-element:
    clipped: clip(g, -tau, tau)
  small-gradient-scaled-up:
    second: later * tau / l2norm(later)
  clipping-l1-norm:
    length: sum(abs(g))
  stepped-uphill:
    lr: -lr
