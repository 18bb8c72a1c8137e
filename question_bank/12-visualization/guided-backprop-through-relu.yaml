topic: 12.guided-backprop
difficulty: 2
tests: 12.guided-backprop
given:
  x: {sample: 'sample.nonzero(6, -5, 5)'}
  g: {sample: 'sample.no_ties(6, zero=false)'}
require:
  - sum(where(x > 0, 1, 0)) == 4
  - sum(where(guided > 0, 1, 0)) == 2
text:
  en: A ReLU layer had the forward input $x = <<x>>$, and now receives the upstream gradient $g = <<g>>$.
  zh: 某 ReLU 层的前向输入为 $x = <<x>>$，反向传播时收到的上游梯度为 $g = <<g>>$。
parts:
  plain:
    kind: matrix
    ask:
      en: What does ordinary backpropagation pass back to $x$? Keep the order of the entries.
      zh: 普通反向传播回传给 $x$ 的梯度是什么？各分量顺序不变。
    answer: backprop.relu(x, g)
    solution:
      en: Keep $g_i$ where $x_i > 0$, which gives $<<answer>>$.
      zh: 保留 $x_i > 0$ 处的 $g_i$，得 $<<answer>>$。
  guided:
    kind: matrix
    ask: {en: 'What does guided backpropagation pass back?', zh: 引导反向传播回传的是什么？}
    answer: relu(plain)
    solution:
      en: Both $x_i$ and $g_i$ have to be positive, so the negative entries become 0 too, which gives $<<answer>>$.
      zh: $x_i$ 和 $g_i$ 都为正才能通过，故再把负分量置零，得 $<<answer>>$。
mistakes:
  guided-negative-passed:
    guided: plain
  relu-forward-mask-ignored:
    guided: relu(g)
