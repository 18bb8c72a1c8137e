topic: 10.upsampling
difficulty: 1
shows: unpooling-positions
tests: unpooling-values
given:
  X: {sample: 'sample.no_ties((4, 4), 0, 15)'}
  D: {between: [1, 9], shape: [2, 2], distinct: true}
text:
  en: |
    An encoder applies $2 \times 2$ max pooling with stride 2 to $X$. Later, the matching max-unpooling layer of
    the decoder receives $D$.
    $$X = <<X>>, \qquad D = <<D>>$$
  zh: |
    编码器对 $X$ 做步幅为 2 的 $2 \times 2$ 最大池化。之后，解码器中与之配对的最大反池化层的输入为 $D$。
    $$X = <<X>>, \qquad D = <<D>>$$
parts:
  unpooled:
    kind: matrix
    points: 3
    ask:
      en: Find the output of the max-unpooling layer.
      zh: 求最大反池化层的输出。
    answer: pool.unpool_max(D, X)
    solution:
      en: |
        The windows' maxima are <<show.list(flatten(pool.max(X)))>>. Each entry of $D$ goes where its window's
        maximum was, and the rest is 0: <<answer>>
      zh: |
        各窗口的最大值为 <<show.list(flatten(pool.max(X)))>>。把 $D$ 的各元素放到对应窗口最大值的位置，
        其余填 0：<<answer>>
mistakes:
  unpooled-to-corner:
    unpooled: pool.unpool_zeros(D)
  unpooled-by-copying:
    unpooled: pool.unpool_nearest(D)
  unpooled-old-maxima:
    unpooled: pool.unpool_max(pool.max(X), X)
