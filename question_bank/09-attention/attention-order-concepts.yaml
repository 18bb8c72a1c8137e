topic: 9.permutation
difficulty: 2
about:
  en: token order in attention (with no mask or positional encoding, unless one is named)
  zh: 注意力与词元顺序（未提及时不含掩码和位置编码）
facts:
  follows:
    says:
      en: Reordering self-attention's inputs only reorders its outputs.
      zh: 重排自注意力的输入，输出只会随之重排。
    why:
      en: Each token meets the same set of keys and values as before.
      zh: 每个词元面对的键和值的集合没有变。
  twins:
    says:
      en: Two identical tokens in a sequence always get the same output.
      zh: 序列中两个相同的词元一定得到相同的输出。
    why:
      en: They have the same query, and see the same keys and values.
      zh: 它们的查询相同，看到的键和值也相同。
  pooled:
    says:
      en: The mean of self-attention's outputs ignores the inputs' order.
      zh: 自注意力各输出的平均值与输入顺序无关。
    why:
      en: The outputs are merely reordered, and a mean ignores order.
      zh: 输出只是被重排，而求平均与顺序无关。
  mask:
    says:
      en: A causal mask makes a token's output depend on the order.
      zh: 因果掩码使词元的输出与顺序有关。
    why:
      en: The order decides which tokens it may see.
      zh: 顺序决定了它能看到哪些词元。
  pairs:
    says:
      en: Shuffling the key-value pairs leaves the output for a given query just as it was.
      zh: 打乱各键值对的顺序，给定查询的输出保持不变。
    why:
      en: The terms of a weighted sum can be added in any order.
      zh: 加权和的各项可以按任意顺序相加。
myths:
  unchanged:
    says:
      en: Reordering self-attention's inputs leaves the output matrix just as it was.
      zh: 重排自注意力的输入，输出矩阵与原来完全相同。
    why:
      en: The rows are reordered along with the inputs.
      zh: 输出的各行会随输入一起重排。
    contradicts: follows
  near:
    says:
      en: Self-attention always favours nearby tokens over distant ones.
      zh: 自注意力总是更关注距离较近的词元。
    why:
      en: Scores depend on the tokens' contents, not on their distance.
      zh: 得分取决于词元的内容，与距离无关。
    contradicts: [follows, twins]
  depth:
    says:
      en: Stacking enough encoder layers lets the model tell the order.
      zh: 堆叠足够多的编码器层，模型就能分辨顺序。
    why:
      en: Every layer just follows a reordering, and so does the stack.
      zh: 每一层的输出都只是随输入重排，堆叠之后仍然如此。
  heads:
    says:
      en: Several heads can tell the tokens' order, though one head cannot.
      zh: 单个头不能分辨顺序，多个头则可以。
    why:
      en: No head receives any information about position.
      zh: 每个头都得不到位置信息。
  ffn:
    says:
      en: The FFN supplies order, as its weights differ by position.
      zh: 前馈网络各位置的权重不同，能提供顺序信息。
    why:
      en: The same FFN is applied at every position.
      zh: 各位置使用的是同一个前馈网络。
