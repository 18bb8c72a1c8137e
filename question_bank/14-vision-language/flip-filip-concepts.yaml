topic: 14.clip-variants
difficulty: 2
shows:
- flip
- filip
tests:
- flip
- filip
about:
  en: the CLIP variants FLIP and FILIP
  zh: CLIP 的两种改进 FLIP 与 FILIP
facts:
  flip-visible:
    says:
      en: In pretraining, FLIP encodes only the patches that are not masked.
      zh: FLIP 在预训练时只对未被遮住的图像块编码。
    why:
      en: The masked patches are dropped before the image encoder.
      zh: 被遮住的图像块在进入编码器之前就被丢弃。
  flip-more-pairs:
    says:
      en: FLIP gets through more pairs than CLIP with the same compute.
      zh: 算力相同时，FLIP 能够比 CLIP 处理更多的图文对。
    why:
      en: Each image costs less to encode.
      zh: 每张图像的编码开销更小。
  filip-tokens:
    says:
      en: FILIP compares an image's patches with a text's tokens.
      zh: FILIP 在图像块与文本词元之间计算相似度。
    why:
      en: Each is matched with its most similar counterpart in the other modality.
      zh: 每个图像块或词元都与另一模态中最相似的一个匹配。
  filip-detail:
    says:
      en: FILIP aims to capture local detail that a global embedding misses.
      zh: FILIP 旨在捕捉全局嵌入容易遗漏的局部细节。
    why:
      en: It aligns the modalities at a finer grain than CLIP does.
      zh: 它在比 CLIP 更细的粒度上对齐两种模态。
myths:
  flip-rebuilds:
    says:
      en: FLIP relies on a decoder that rebuilds the masked patches.
      zh: FLIP 依靠一个解码器来重建被遮住的图像块。
    why:
      en: It masks to save computation, and trains with the contrastive loss.
      zh: 它遮住图像块是为了节省计算，训练仍用对比损失。
  flip-mirror:
    says:
      en: FLIP's main idea is to mirror images as data augmentation.
      zh: FLIP 的核心思想是用图像翻转做数据增强。
    why:
      en: Its main idea is to mask patches, for speed.
      zh: 其核心思想是遮住部分图像块以加快训练。
    contradicts: flip-visible
  filip-boxes:
    says:
      en: FILIP needs annotations that say which patch each word describes.
      zh: FILIP 需要由人工标出每个词对应的是哪一个图像块。
    why:
      en: It learns the alignment from image-text pairs alone.
      zh: 它只凭图文对就能学到这种对应关系。
  filip-global:
    says:
      en: FILIP scores a pair by one global vector for each modality.
      zh: FILIP 用两种模态各一个全局向量给图文对打分。
    why:
      en: That is CLIP. FILIP uses the features of patches and tokens.
      zh: 那是 CLIP；FILIP 使用各图像块和各词元的特征。
    contradicts:
    - filip-tokens
    - filip-detail
