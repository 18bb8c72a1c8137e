fork-gradient-overwritten:
  did:
    en: kept one branch's gradient at a fork instead of adding the two
    zh: 在分支处只保留了一条支路的梯度，没有相加
  why:
    en: A value that is used twice affects the output along both branches, so their gradients are added.
    zh: 被使用两次的值沿两条支路影响输出，两条支路的梯度应当相加。
window-offset-as-stride:
  did:
    en: took the window's whole offset for the stride
    zh: 把窗口的总位移当成了步幅
  why:
    en: The window of column $j$ has moved $j - 1$ times, by one stride each time.
    zh: 第 $j$ 列的窗口已移动 $j - 1$ 次，每次移动一个步幅。
