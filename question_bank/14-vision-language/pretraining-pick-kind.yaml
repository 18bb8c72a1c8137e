topic: 14.pretraining
difficulty: 1
tests:
- 14.pretraining
- masked-autoencoder
given:
  case:
    one_of:
    - key: supervised
      says:
        en: Each image has been assigned one of 1,000 class numbers, and you want the model to predict these directly.
        zh: 每张图像都已标有 1000 个类别编号之一，希望模型直接预测这些编号。
      why:
        en: Predicting given labels is supervised learning.
        zh: 预测给定的标签就是有监督学习。
    - key: image
      says:
        en: You have images and nothing else, and want features trained to tell images apart while ignoring crops and colour changes.
        zh: 手头只有图像，希望训练出能区分不同图像、又不受裁剪和颜色变化影响的特征。
      why:
        en: Contrasting augmented views gives discriminative features without labels.
        zh: 对比增强后的视图，无需标签就能学到判别性特征。
    - key: language
      says:
        en: You have web images with their captions, and want to find images by typing a sentence.
        zh: 手头有网络图像及其配文，希望输入一句话就能检索图像。
      why:
        en: Search by text needs images and texts in one embedding space.
        zh: 用文字检索图像，需要图像与文本处在同一嵌入空间。
    - key: masked
      says:
        en: You have images and nothing else, and want a model that learns their structure by filling in missing regions.
        zh: 手头只有图像，希望模型通过补全缺失区域来学习图像的结构。
      why:
        en: A masked autoencoder is trained to rebuild hidden parts.
        zh: 掩码自编码器正是通过重建被遮住的部分来训练的。
parts:
  pick:
    kind: choice
    ask:
      en: <<case.says>> Which kind of pretraining fits?
      zh: <<case.says>>应选用哪种预训练方式？
    options:
      supervised:
        en: Supervised classification
        zh: 有监督分类学习
      image:
        en: Image contrastive learning
        zh: 图像对比学习
      language:
        en: Language-image contrastive learning
        zh: 语言-图像对比学习
      masked:
        en: Masked autoencoding
        zh: 掩码自编码学习
    answer: case.key
    solution: <<case.why>>
