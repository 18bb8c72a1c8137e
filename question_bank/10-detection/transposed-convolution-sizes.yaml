topic: 10.upsampling
difficulty: 2
shows: transposed-stride
given:
  size: {between: [5, 16]}
  kernel: {one_of: [3, 5]}
  pad: {between: [1, kernel // 2]}
  stride: {between: [2, 5]}
  pad2: {between: [1, 3], except: [stride / 2]}
text:
  en: |
    A transposed convolution places a scaled copy of its $K \times K$ kernel at every $S$-th output position, one
    for each input position, and then cuts $P$ rows or columns from each side. There is no output padding.
  zh: |
    转置卷积对每个输入位置放置一个加权后的 $K \times K$ 卷积核，相邻两个在输出上相距 $S$，
    最后从每侧裁去 $P$ 行或 $P$ 列。不加输出填充（output padding）。
parts:
  side:
    kind: integer
    ask:
      en: |
        How wide is the output for a $<<size>> \times <<size>>$ input, with $K = <<kernel>>$, $S = 2$ and
        $P = <<pad>>$?
      zh: 输入为 $<<size>> \times <<size>>$，$K = <<kernel>>$，$S = 2$，$P = <<pad>>$ 时，输出的宽度是多少？
    answer: conv.transposed_size(size, kernel, 2, pad)
    solution: $(H - 1)S + K - 2P = (<<size>> - 1) \cdot 2 + <<kernel>> - 2 \cdot <<pad>> = <<answer>>$
  needed:
    kind: integer
    ask:
      en: |
        Another layer has $S = <<stride>>$ and $P = <<pad2>>$. For which $K$ does it multiply the input's width
        by exactly <<stride>>?
      zh: 另一层的 $S = <<stride>>$，$P = <<pad2>>$。$K$ 取多少时，输出的宽度恰好是输入的 <<stride>> 倍？
    answer: stride + 2 * pad2
    solution: $(H - 1)S + K - 2P = SH \Rightarrow K = S + 2P = <<stride>> + 2 \cdot <<pad2>> = <<answer>>$
mistakes:
  upsampled-by-stride-alone:
    side: 2 * size
  transposed-padding-added:
    side: side + 4 * pad
