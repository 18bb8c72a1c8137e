topic: 10.upsampling
difficulty: 1
shows: unpooling-positions
tests: unpooling-values
given:
  X: {sample: 'sample.no_ties((4, 4), 0, 15)'}
  D: {between: [1, 9], shape: [2, 2], distinct: true}
require:
  - sum(where(cells == corners, 1, 0)) <= 1
text:
  en: |
    An encoder applies $2 \times 2$ max pooling with stride 2 to $X$. Later, the matching max-unpooling layer of
    the decoder receives $D$.
    $$X = <<X>>, \qquad D = <<D>>$$
  zh: |
    编码器对 $X$ 做步幅为 2 的 $2 \times 2$ 最大池化。之后，解码器中与之配对的最大反池化层的输入为 $D$。
    $$X = <<X>>, \qquad D = <<D>>$$
steps:
  corners: array([[1, 3], [9, 11]])
  taken: pool.unpool_max(ones(2, 2), X) * reshape(range(1, 17), 4, 4)
parts:
  cells:
    kind: matrix
    ask:
      en: |
        Number the cells of the unpooling layer's output 1 to 16, row by row. For each of its four $2 \times 2$ blocks,
        give the number of the cell that is not 0. Write these as a $2 \times 2$ matrix, laid out as the blocks are.
      zh: 把反池化层输出的格子按行依次编号为 1 至 16。对其中四个 $2 \times 2$ 的块，分别写出不为 0 的格子的编号，并按各块的位置排成 $2 \times 2$ 矩阵。
    answer: pool.max(taken)
    solution:
      en: They are the cells where $X$ has its windows' maxima, <<show.list(flatten(pool.max(X)))>>, which gives <<answer>>.
      zh: 即 $X$ 中各窗口的最大值 <<show.list(flatten(pool.max(X)))>> 所在的格子，得 <<answer>>。
  unpooled:
    kind: matrix
    points: 1
    ask:
      en: Find the output of the max-unpooling layer.
      zh: 求最大反池化层的输出。
    answer: reshape([sum(where(cells == k, D, 0)) for k in range(1, 17)], 4, 4)
    solution:
      en: Each entry of $D$ goes to its block's cell, and the rest is 0, which gives <<answer>>.
      zh: 把 $D$ 的各元素放入上一问求出的格子，其余填 0，得 <<answer>>。
mistakes:
  unpooled-to-corner:
    cells: corners
  unpooled-by-copying:
    unpooled: pool.unpool_nearest(D)
  unpooled-old-maxima:
    unpooled: pool.unpool_max(pool.max(X), X)
