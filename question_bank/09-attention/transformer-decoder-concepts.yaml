topic: 9.decoder
difficulty: 2
shows: [9.decoder, transformer-structure, transformer-layer-contents]
about:
  en: the original Transformer's decoder
  zh: 原始 Transformer 的解码器
facts:
  cross-kv:
    says:
      en: Cross-attention takes its keys and values from the encoder.
      zh: 交叉注意力的键和值都来自编码器的输出。
    why:
      en: The decoder supplies the queries, and looks things up in the source.
      zh: 解码器提供查询，到源序列中检索信息。
  parallel:
    says:
      en: In training, all target positions are processed in one pass.
      zh: 训练时，所有目标位置在一次前向传播中处理。
    why:
      en: The true target is known, and the mask hides the future.
      zh: 真实目标已知，掩码又挡住了后续位置。
  first:
    says:
      en: In the masked self-attention, the first position can see only itself.
      zh: 掩码自注意力中，第一个位置只能看到自身。
    why:
      en: Nothing comes before it, and the diagonal is not masked.
      zh: 它之前没有位置，而对角线不被掩盖。
  last-layer:
    says:
      en: Each decoder layer attends to the last encoder layer's output.
      zh: 各解码器层关注的都是编码器最后一层的输出。
    why:
      en: The encoder runs to its end, and its output feeds each decoder layer.
      zh: 编码器算完之后，其最终输出送往每个解码器层。
  lengths:
    says:
      en: The source and the target may have different lengths.
      zh: 源序列与目标序列的长度可以不同。
    why:
      en: Cross-attention's weight matrix need not be square.
      zh: 交叉注意力的权重矩阵不必是方阵。
myths:
  cross-q:
    says:
      en: Cross-attention takes its queries and keys from the encoder.
      zh: 交叉注意力的查询和键来自编码器的输出。
    why:
      en: The queries come from the decoder.
      zh: 查询来自解码器。
    contradicts: cross-kv
  one-pass:
    says:
      en: At test time, all output tokens are generated in one pass.
      zh: 测试时，所有输出词元在一次前向传播中生成。
    why:
      en: Each token is the next step's input, so they come one at a time.
      zh: 每个词元是下一步的输入，只能逐个生成。
  zero:
    says:
      en: The mask sets the future scores to 0 before the softmax.
      zh: 掩码在 softmax 前把后续得分置 0。
    why:
      en: They are set to $-\infty$. A score of 0 would still get weight.
      zh: 应置为 $-\infty$；得分为 0 仍会分到权重。
  cross-masked:
    says:
      en: In cross-attention, position $t$ sees only the first $t$ source tokens.
      zh: 交叉注意力中，位置 $t$ 只能看到前 $t$ 个源词元。
    why:
      en: The whole source is known, and is visible from every position.
      zh: 源序列是已知的，每个位置都能看到它的全部。
  paired:
    says:
      en: Each decoder layer attends to the encoder layer at its own depth.
      zh: 各解码器层关注的是同一深度的编码器层。
    why:
      en: They all attend to the encoder's final output.
      zh: 它们关注的都是编码器的最终输出。
    contradicts: last-layer
