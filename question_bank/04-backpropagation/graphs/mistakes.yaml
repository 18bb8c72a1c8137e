fork-gradient-overwritten:
  did:
    en: kept only the gradient that came back to a fork last
    zh: 分支处只保留了最后传回的梯度
  why:
    en: The backward pass accumulates, so a gradient that reaches a wire is added to what is already there.
    zh: 反向传播时梯度是累加的：新传回的梯度要加到已有的梯度上。
window-offset-as-stride:
  did:
    en: took the window's whole offset for the stride
    zh: 把窗口的总位移当成了步幅
  why:
    en: The window of column $j$ has moved $j - 1$ times, by one stride each time.
    zh: 第 $j$ 列的窗口已移动 $j - 1$ 次，每次移动一个步幅。
