topic: 12.gram
difficulty: 2
about:
  en: the Gram matrix of a CNN's feature map
  zh: CNN 特征图的 Gram 矩阵
facts:
  co-occurrence:
    says:
      en: An entry measures how strongly two channels fire together.
      zh: 其元素衡量的是两个通道同时激活的程度。
    why:
      en: It is the sum, over positions, of the product of the two channels.
      zh: 它是两个通道的乘积在各位置上的和。
  shuffle:
    says:
      en: Shuffling positions in the same way in each channel leaves it unchanged.
      zh: 各通道按同一方式打乱空间位置后，它不变。
    why:
      en: A sum over positions does not depend on their order.
      zh: 对位置求和与位置的顺序无关。
  size-free:
    says:
      en: At a given layer, its shape is the same for any image size.
      zh: 在同一层上，不同尺寸的图像得到的矩阵形状相同。
    why:
      en: It is $C \times C$, whatever $H$ and $W$ are.
      zh: 不论 $H$、$W$ 是多少，它都是 $C \times C$ 的。
  symmetric:
    says:
      en: It is always symmetric, with no negative diagonal entry.
      zh: 它总是对称矩阵，且对角线上的元素非负。
    why:
      en: $G = FF^\top$, and a diagonal entry is a sum of squares.
      zh: $G = FF^\top$，对角元素是平方和。
myths:
  positions:
    says:
      en: An entry compares the features at two positions of an image.
      zh: 其元素比较的是图像中两个位置上的特征。
    why:
      en: That is $F^\top F$. The Gram matrix compares channels.
      zh: 那是 $F^\top F$；Gram 矩阵比较的是通道。
    contradicts:
    - co-occurrence
    - size-free
    - shuffle
  invertible:
    says:
      en: The feature map can always be recovered from it exactly.
      zh: 根据它总是能唯一地还原出原来的特征图。
    why:
      en: Position is summed away, so many maps share one Gram matrix.
      zh: 位置信息在求和时丢失，许多特征图对应同一个 Gram 矩阵。
    contradicts: shuffle
  linear:
    says:
      en: Doubling all the values of the feature map doubles its entries.
      zh: 特征图的所有数值变为两倍，其元素也变为两倍。
    why:
      en: The entries are sums of products, so they become four times as large.
      zh: 其元素是乘积之和，会变为四倍。
  from-weights:
    says:
      en: It is computed from the layer's filters, so it is the same for each image.
      zh: 它由该层的卷积核算出，因而与输入图像无关。
    why:
      en: It is computed from one image's activations.
      zh: 它是由某张图像的激活值算出的。
