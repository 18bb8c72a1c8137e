topic: 14.clip-variants
difficulty: 2
tests:
- flip
- filip
- clip-extensions
given:
  case:
    one_of:
    - key: flip
      says:
        en: pretraining is too slow, and you want to spend less computation on each image
        zh: 发现预训练太慢，希望减少每张图像的计算量
      why:
        en: FLIP masks many patches and encodes the rest.
        zh: FLIP 遮住大量图像块，只对其余部分编码。
    - key: filip
      says:
        en: you want individual words aligned with small regions of the image
        zh: 希望把单个词与图像中的小块区域对齐
      why:
        en: FILIP computes similarities between patches and tokens.
        zh: FILIP 计算图像块与词元之间的相似度。
    - key: klite
      says:
        en: it fails on rare class names that a dictionary could explain
        zh: 发现它不认识一些罕见的类名，而这些词在词典中有解释
      why:
        en: K-Lite adds external knowledge to the text.
        zh: K-Lite 给文本加入外部知识。
    - key: imagebind
      says:
        en: you also want to search images by a sound recording
        zh: 还希望用一段录音来检索图像
      why:
        en: ImageBind aligns further modalities to the same space.
        zh: ImageBind 把更多模态对齐到同一空间。
    - key: coca
      says:
        en: you also want the model to write a sentence about an image
        zh: 还希望模型能为图像写出一句描述
      why:
        en: CoCa adds a text decoder and a captioning loss.
        zh: CoCa 增加了文本解码器和图像描述损失。
parts:
  pick:
    kind: choice
    ask:
      en: You use CLIP, but <<case.says>>. Which variant was designed for this?
      zh: 使用 CLIP 时，<<case.says>>。哪种改进是针对这一需求设计的？
    options:
      flip:
        en: FLIP
        zh: FLIP
      filip:
        en: FILIP
        zh: FILIP
      klite:
        en: K-Lite
        zh: K-Lite
      imagebind:
        en: ImageBind
        zh: ImageBind
      coca:
        en: CoCa
        zh: CoCa
    answer: case.key
    solution: <<case.why>>
