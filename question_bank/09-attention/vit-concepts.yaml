topic: 9.vit
difficulty: 2
shows: [9.vit, vit-structure]
tests: [9.vit, swin-windows]
about:
  en: vision Transformers
  zh: 视觉 Transformer
facts:
  patches:
    says:
      en: ViT projects each flattened patch linearly to one token.
      zh: ViT 把每个图像块展平后线性投影为一个词元。
    why:
      en: Patches play the part of words.
      zh: 图像块相当于句子中的词。
  encoder:
    says:
      en: ViT uses only the encoder part of the Transformer.
      zh: ViT 只使用编码器，不用解码器。
    why:
      en: A small head on the class token gives the class.
      zh: 类别由接在类别词元上的分类头给出。
  data:
    says:
      en: Trained from scratch, ViT tends to need more data than a CNN.
      zh: 从头训练时，ViT 通常比 CNN 需要更多数据。
    why:
      en: It has less built-in knowledge of locality and translation.
      zh: 它缺少局部性、平移等变性等归纳偏置。
  swin:
    says:
      en: Swin shifts its windows to pass information between them.
      zh: Swin 通过移动窗口让信息跨窗口传递。
    why:
      en: Neighbours that a window's edge separates can share a window in the next layer.
      zh: 被窗口边界隔开的相邻词元，在下一层可以落入同一窗口。
  multiscale:
    says:
      en: A multiscale ViT has fewer tokens and more channels in late stages.
      zh: 多尺度 ViT 越往后词元越少、通道越多。
    why:
      en: It builds a pyramid, as a CNN does.
      zh: 它像 CNN 一样构成金字塔。
myths:
  pixels:
    says:
      en: ViT makes one token from each pixel of the image.
      zh: ViT 把每个像素作为一个词元。
    why:
      en: A token is a patch. Pixels would make far too long a sequence.
      zh: 词元对应图像块；逐像素会使序列过长。
    contradicts: [patches, causal, no-position, halving]
  causal:
    says:
      en: ViT lets each patch attend only to the patches before it.
      zh: ViT 的图像块只能关注前面的块。
    why:
      en: Its encoder has no causal mask.
      zh: 它的编码器不加因果掩码。
  no-position:
    says:
      en: ViT needs no position embeddings, since its patches come in order.
      zh: 图像块按顺序输入，所以 ViT 不需要位置嵌入。
    why:
      en: Attention can't see that order, so learned positions are added.
      zh: 注意力感知不到顺序，所以要加上可学习的位置嵌入。
  halving:
    says:
      en: Halving the side of a ViT's patches doubles their number.
      zh: 图像块的边长减半，ViT 的图像块数加倍。
    why:
      en: There are twice as many each way, so four times as many in all.
      zh: 两个方向上各加倍，共为 4 倍。
  swin-global:
    says:
      en: In each layer of Swin, a token attends to the whole image.
      zh: Swin 的每一层都在整幅图像上做注意力。
    why:
      en: Attention stays inside local windows, which makes it cheaper.
      zh: 注意力限制在局部窗口内，因而开销更小。
    contradicts: swin
