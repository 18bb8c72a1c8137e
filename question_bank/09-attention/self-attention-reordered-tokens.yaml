topic: 9.permutation
difficulty: 1
shows: 9.permutation
tests: 9.permutation
given:
  Y: {between: [1, 9], shape: [3, 2], distinct: true}
  turn: {one_of: [1, 2]}
  order: '[(i + turn) % 3 for i in range(3)]'
text:
  en: |
    A self-attention layer with no mask and no positional encoding maps the tokens $x_1, x_2, x_3$ to the rows of
    $Y$, in that order.
    $$Y = <<Y>>$$
  zh: |
    某自注意力层不含掩码和位置编码，把词元 $x_1, x_2, x_3$ 依次映射为 $Y$ 的各行。
    $$Y = <<Y>>$$
parts:
  reordered:
    kind: matrix
    ask:
      en: |
        Find the output matrix, with one row for each token, for the input
        $x_<<order[0] + 1>>, x_<<order[1] + 1>>, x_<<order[2] + 1>>$.
      zh: 若输入改为 $x_<<order[0] + 1>>, x_<<order[1] + 1>>, x_<<order[2] + 1>>$，求输出矩阵（每行对应一个词元）。
    answer: array([Y[i] for i in order])
    solution:
      en: |
        Each token meets the same keys and values as before, so its output is unchanged and moves with it. The rows
        <<show.list(order + 1)>> of $Y$ give <<answer>>.
      zh: |
        每个词元面对的键和值与原来相同，其输出不变，只是随词元移动。依次取 $Y$ 的第 <<show.list(order + 1)>> 行，
        得 <<answer>>。
mistakes:
  attention-order-ignored:
    reordered: Y
  attention-order-inverted:
    reordered: array([Y[i] for i in argsort(order)])
