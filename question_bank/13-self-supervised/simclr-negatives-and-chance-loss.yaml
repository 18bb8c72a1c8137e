topic: 13.simclr
difficulty: 2
tests: [infonce-formula, 13.simclr]
given:
  batch: {between: [4, 32]}
text:
  en: SimCLR is trained on a batch of <<batch>> different images, counted before augmentation.
  zh: 用 SimCLR 训练时，一个批量含 <<batch>> 张不同的图像（按数据增强之前计）。
parts:
  negatives:
    kind: integer
    ask: {en: 'How many negatives does each augmented view have?', zh: 每个增强视图有多少个负样本？}
    answer: contrastive.simclr_negatives(batch)
    solution:
      en: Each image gives two views. Leave out the view itself and its positive, so $2 \cdot <<batch>> - 2 = <<answer>>$.
      zh: 每张图像有两个视图，除去自身和正样本，得 $2 \cdot <<batch>> - 2 = <<answer>>$。
  loss:
    kind: number
    places: 3
    ask:
      en: The encoder collapses, giving the same nonzero embedding for every view. What is one view's InfoNCE loss?
      zh: 若编码器坍缩，所有视图的嵌入都是同一个非零向量，一个视图的 InfoNCE 损失是多少？
    answer: ln(negatives + 1)
    solution:
      en: The positive and the negatives are equally likely at any temperature, so $L = \ln(<<negatives>> + 1) = <<answer>>$.
      zh: 不论温度系数是多少，正样本与各负样本的概率都相等，故 $L = \ln(<<negatives>> + 1) = <<answer>>$。
mistakes:
  simclr-one-view-each:
    negatives: batch - 1
  simclr-positive-as-negative:
    negatives: 2 * batch - 1
  infonce-positive-left-out:
    loss: ln(negatives)
  log-base-ten:
    loss: log10(negatives + 1)
