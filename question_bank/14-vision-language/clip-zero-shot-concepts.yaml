topic: 14.clip
difficulty: 2
shows:
- clip-zero-shot
tests:
- clip-zero-shot
about:
  en: zero-shot classification with CLIP
  zh: 用 CLIP 做零样本分类
facts:
  closest-prompt:
    says:
      en: It picks the class whose prompt embedding is nearest the image's.
      zh: 它选出提示文本的嵌入与图像嵌入最接近的类别。
    why:
      en: The prompts' embeddings act as a classifier's weights.
      zh: 各提示文本的嵌入相当于分类器的权重。
  new-class:
    says:
      en: Adding a class takes only a new prompt, written as text.
      zh: 增加一个类别只需再写一条提示文本。
    why:
      en: No weight has to be trained.
      zh: 不需要训练任何权重。
  wording:
    says:
      en: The wording of the class prompts can change the test accuracy.
      zh: 提示文本的措辞会影响分类的准确率。
    why:
      en: Different sentences have different embeddings.
      zh: 不同的句子有不同的嵌入。
  reuse:
    says:
      en: The class prompts can be encoded once and reused for each image.
      zh: 各类别的提示文本只需编码一次即可复用。
    why:
      en: The text encoder does not see the image.
      zh: 文本编码器的输出与图像无关。
myths:
  few-examples:
    says:
      en: It needs a few labelled images of each target class.
      zh: 它需要各类别的少量带标签图像。
    why:
      en: That is few-shot learning. Zero-shot uses the classes' names or descriptions.
      zh: 那是少样本学习；零样本只用类别的名称或描述。
    contradicts: new-class
  writes-name:
    says:
      en: The model writes out the class's name with a text decoder.
      zh: 模型通过文本解码器逐词写出类别的名称。
    why:
      en: CLIP has no decoder. It ranks the texts that it is given.
      zh: CLIP 没有解码器，只是对给定的文本排序。
    contradicts: closest-prompt
  text-dropped:
    says:
      en: The text encoder plays no part once pretraining is over.
      zh: 预训练结束后，文本编码器就不再起作用。
    why:
      en: It turns the classes' prompts into embeddings.
      zh: 要靠它把各类别的提示文本变成嵌入。
    contradicts: [closest-prompt, reuse, wording, new-class]
  fixed-probability:
    says:
      en: A class's softmax probability is not affected by other prompts.
      zh: 某类别的 softmax 概率与其他类别无关。
    why:
      en: The softmax normalizes over the prompts that are offered.
      zh: softmax 是在给出的各候选类别上归一化的。
  must-match-count:
    says:
      en: The class count must be equal to the pretraining batch size.
      zh: 候选类别的个数必须等于预训练时的批量大小。
    why:
      en: The image can be compared with as many prompts as you like.
      zh: 图像可以与任意多条提示文本作比较。
    contradicts: [new-class]
