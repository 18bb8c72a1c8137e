topic: 9.vit
difficulty: 2
shows: [vit-structure, 9.vit]
given:
  patch: {one_of: [4, 8, 14, 16]}
  across: {one_of: [6, 8, 12, 14, 16]}
  size: patch * across
  d: {one_of: [128, 192, 384]}
text:
  en: |
    A ViT of width $d = <<d>>$ cuts a $<<size>> \times <<size>>$ RGB image into non-overlapping patches of
    $<<patch>> \times <<patch>>$ pixels. It classifies from a learned class token, and learns a position embedding
    for every token of the sequence.
  zh: |
    维数 $d = <<d>>$ 的 ViT 把 $<<size>> \times <<size>>$ 的 RGB 图像切成互不重叠的图像块，每块 $<<patch>> \times <<patch>>$ 像素。
    它用可学习的类别词元做分类，并为序列中的每个词元学习一个位置嵌入。
steps:
  patches: transformer.patches(size, patch)
parts:
  tokens:
    kind: integer
    ask:
      en: How many tokens does the encoder receive?
      zh: 编码器的输入有多少个词元？
    answer: patches + 1
    solution:
      en: The patches and the class token make $(<<size>> / <<patch>>)^2 + 1 = <<answer>>$.
      zh: 图像块加上类别词元，共 $(<<size>> / <<patch>>)^2 + 1 = <<answer>>$ 个。
  projection:
    kind: integer
    ask:
      en: How many parameters does the linear patch projection have, with biases?
      zh: 图像块的线性投影（含偏置）有多少个参数？
    answer: transformer.patch_embedding_params(patch, d)
    solution: $(3P^2 + 1) d = (3 \cdot <<patch>>^2 + 1) \cdot <<d>> = <<answer>>$
  total:
    kind: integer
    ask:
      en: How many parameters do the projection, the class token and the position embeddings have together?
      zh: 线性投影、类别词元和位置嵌入共有多少个参数？
    answer: projection + d + tokens * d
    solution: $<<projection>> + <<d>> + <<tokens>> \cdot <<d>> = <<answer>>$
mistakes:
  class-token-omitted:
    tokens: patches
  patches-one-side:
    patches: across
  patch-colours-omitted:
    projection: (patch**2 + 1) * d
  biases-omitted:
    projection: 3 * patch**2 * d
