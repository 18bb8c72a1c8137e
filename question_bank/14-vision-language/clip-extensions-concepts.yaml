topic: 14.clip-variants
difficulty: 2
shows:
- clip-extensions
tests:
- clip-extensions
about:
  en: K-Lite, ImageBind and CoCa
  zh: K-Lite、ImageBind 与 CoCa
facts:
  klite-knowledge:
    says:
      en: K-Lite enriches the text with knowledge such as dictionary definitions.
      zh: K-Lite 利用词典释义等外部知识来扩充文本。
    why:
      en: A concept's name is followed by its explanation.
      zh: 它在概念的名称后附上解释。
  klite-rare:
    says:
      en: K-Lite helps with concepts that are rare in the training data.
      zh: K-Lite 有助于识别训练数据中罕见的概念。
    why:
      en: A definition describes a rare concept in common words.
      zh: 释义能用常见的词描述罕见的概念。
  imagebind-space:
    says:
      en: ImageBind puts audio, depth and more into one space with images.
      zh: ImageBind 把音频、深度等映射到图像的嵌入空间。
    why:
      en: The new encoders are aligned to a frozen CLIP.
      zh: 新模态的编码器向冻结的 CLIP 对齐。
  coca-captions:
    says:
      en: CoCa trains with a captioning loss beside the contrastive one.
      zh: CoCa 在对比损失之外增加了图像描述损失。
    why:
      en: A text decoder learns to generate the caption.
      zh: 其文本解码器学习生成图像的描述。
  coca-generates:
    says:
      en: CoCa can generate a description of an image, unlike CLIP.
      zh: 与 CLIP 不同，CoCa 能为图像生成文字描述。
    why:
      en: It has a text decoder, and CLIP has encoders alone.
      zh: 它有文本解码器，而 CLIP 只有编码器。
myths:
  klite-images:
    says:
      en: K-Lite's extra knowledge takes the form of additional labelled images.
      zh: K-Lite 所引入的外部知识是额外的带标签图像。
    why:
      en: The knowledge is text, added on the language side.
      zh: 外部知识是文字，加在文本一侧。
    contradicts: klite-knowledge
  klite-small:
    says:
      en: K-Lite's main idea is to compress CLIP into a smaller network.
      zh: K-Lite 的核心思想是把 CLIP 压缩成更小的网络。
    why:
      en: It adds external knowledge to the text.
      zh: 它的核心是给文本加入外部知识。
    contradicts:
    - klite-knowledge
    - klite-rare
  imagebind-all-pairs:
    says:
      en: ImageBind needs paired data for each pair of its modalities.
      zh: ImageBind 需要各模态两两之间的配对数据。
    why:
      en: Pairing each modality with images is enough.
      zh: 每种模态与图像配对就够了。
  coca-replaces:
    says:
      en: CoCa drops the contrastive loss in favour of text generation.
      zh: CoCa 去掉了对比损失，改用文本生成来训练。
    why:
      en: It trains with both losses.
      zh: 它同时使用这两种损失。
    contradicts: [coca-captions, coca-generates]
  imagebind-one-encoder:
    says:
      en: ImageBind uses a single shared encoder for six modalities.
      zh: ImageBind 让六种模态共用同一个编码器。
    why:
      en: It has different encoders for different modalities. The space is what they share.
      zh: 不同模态有不同的编码器，共用的是嵌入空间。
