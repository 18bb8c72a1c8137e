topic: 4.jacobian
difficulty: 2
shows: 4.jacobian
given:
  N: {one_of: [16, 32, 64]}
  D: {one_of: [256, 512, 1024]}
  M: {one_of: [128, 384, 768]}
text:
  en: |
    A layer computes $Y = XW$, where $X$ is $<<N>> \times <<D>>$ and $W$ is $<<D>> \times <<M>>$. Its full Jacobian
    $\partial Y / \partial X$ has a row for each entry of $Y$ and a column for each entry of $X$.
  zh: |
    某层计算 $Y = XW$，其中 $X$ 的形状为 $<<N>> \times <<D>>$，$W$ 的形状为 $<<D>> \times <<M>>$。
    完整的雅可比矩阵 $\partial Y / \partial X$ 中，$Y$ 的每个元素对应一行，$X$ 的每个元素对应一列。
parts:
  size:
    kind: shape
    ask:
      en: Give the Jacobian's shape, as rows × columns.
      zh: 写出该雅可比矩阵的形状（行数 × 列数）。
    answer: (N * M, N * D)
    solution: $(<<N>> \cdot <<M>>) \times (<<N>> \cdot <<D>>) = <<answer>>$
  store:
    kind: bytes
    unit: MiB
    ask:
      en: How much memory would it take, at 4 bytes per value and with its zeros stored? 1 MiB is $2^{20}$ bytes.
      zh: 若每个数值占 4 字节，零元素也照常存储，它需要多少显存？1 MiB 为 $2^{20}$ 字节。
    answer: prod(size) * 4
    solution: $<<size[0]>> \cdot <<size[1]>> \cdot 4 / 2^{20} = <<answer>>$
mistakes:
  jacobian-transposed:
    size: (N * D, N * M)
  jacobian-batch-once:
    size: (N * M, D)
  counted-values:
    store: prod(size)
