infonce-positive-left-out:
  did:
    en: left the positive out of the denominator
    zh: 分母中漏掉了正样本
  why:
    en: The softmax runs over the positive and the negatives together.
    zh: softmax 的分母包含正样本和各个负样本。
temperature-ignored:
  did:
    en: ignored the temperature
    zh: 忽略了温度系数
  why:
    en: Each similarity is divided by $\tau$ before the softmax.
    zh: 做 softmax 之前，每个相似度都要除以 $\tau$。
temperature-multiplied:
  did:
    en: multiplied by the temperature
    zh: 乘以了温度系数
  why:
    en: Each similarity is divided by $\tau$, not multiplied by it.
    zh: 相似度应除以 $\tau$，而不是乘以 $\tau$。
dot-product-for-cosine:
  did:
    en: used the dot product as the cosine
    zh: 把内积当成了余弦相似度
  why:
    en: A cosine divides the dot product by both vectors' lengths.
    zh: 余弦相似度是内积除以两个向量的长度。
simclr-one-view-each:
  did:
    en: took one view of each other image
    zh: 其他图像只算了一个视图
  why:
    en: Both views of each other image are negatives.
    zh: 其他每张图像的两个视图都是负样本。
simclr-positive-as-negative:
  did:
    en: counted the positive as a negative
    zh: 把正样本算成了负样本
  why:
    en: The other view of the same image is the positive.
    zh: 同一图像的另一个视图是正样本。
moco-momentum-swapped:
  did:
    en: gave the momentum's weight to the query encoder
    zh: 把动量系数乘到了查询编码器上
  why:
    en: The momentum $m$ weights the key encoder's old value, so that it changes slowly.
    zh: 动量 $m$ 是键编码器旧值的权重，这样它才变化缓慢。
moco-old-key-reused:
  did:
    en: started the second update from the initial weight
    zh: 第二次更新仍从初始权重出发
  why:
    en: Each update starts from the result of the one before.
    zh: 每次更新都从上一次的结果出发。
