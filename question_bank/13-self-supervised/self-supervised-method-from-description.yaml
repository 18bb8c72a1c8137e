topic: 13.moco-dino
difficulty: 2
tests: [moco, dino, 13.simclr, masked-autoencoder, 14.pretraining]
given:
  case:
    one_of:
    - key: simclr
      says:
        en: sends two views of each image through one encoder, and contrasts them with the rest of the batch alone
        zh: 让每张图像的两个视图通过同一个编码器，并且只与本批量中的其余样本作对比
      why:
        en: One shared encoder and in-batch negatives mark SimCLR.
        zh: 共用一个编码器、负样本取自本批量，是 SimCLR 的特点。
    - key: moco
      says:
        en: uses batches of 256 images, yet contrasts each with 65,536 stored feature vectors
        zh: 的批量大小为 256，却让每张图像与 65536 个保存下来的特征向量作对比
      why:
        en: MoCo's queue frees the number of negatives from the batch size.
        zh: MoCo 的队列使负样本数不再受批量大小限制。
    - key: dino
      says:
        en: has no negatives, and trains a network to match the output distribution of its own moving average
        zh: 不使用负样本，而是让网络拟合其自身滑动平均版本的输出分布
      why:
        en: This is DINO's self-distillation.
        zh: 这是 DINO 的自蒸馏。
    - key: mae
      says:
        en: hides most of an image's patches and trains a decoder to rebuild their pixels
        zh: 遮住图像的大部分图像块，训练解码器重建它们的像素
      why:
        en: Rebuilding hidden patches is what a masked autoencoder does.
        zh: 重建被遮住的图像块是掩码自编码器（MAE）的做法。
parts:
  pick:
    kind: choice
    ask:
      en: A self-supervised method <<case.says>>. Which method is it?
      zh: 某自监督方法<<case.says>>。这是哪一种方法？
    options:
      simclr:
        en: SimCLR
        zh: SimCLR
      moco:
        en: MoCo
        zh: MoCo
      dino:
        en: DINO
        zh: DINO
      mae:
        en: MAE
        zh: MAE
    answer: case.key
    solution: <<case.why>>
