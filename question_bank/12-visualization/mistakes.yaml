gram-over-positions:
  did:
    en: compared positions instead of channels
    zh: 算成了位置之间的内积
  why:
    en: $FF^\top$ takes dot products of rows, the channels. $F^\top F$ takes them of columns.
    zh: $FF^\top$ 是各行（通道）之间的内积，$F^\top F$ 才是各列之间的内积。
gram-normalized-unasked:
  did:
    en: normalized the Gram matrix
    zh: 对 Gram 矩阵做了归一化
  why:
    en: The question defines $G = FF^\top$, with no divisor.
    zh: 题目定义 $G = FF^\top$，不除以任何数。
style-loss-halved:
  did:
    en: halved the style loss
    zh: 给风格损失乘了二分之一
  why:
    en: The style loss as stated has no factor of one half.
    zh: 题目给出的风格损失没有系数二分之一。
style-differences-unsquared:
  did:
    en: added the absolute differences without squaring
    zh: 把差值的绝对值相加而没有平方
  why:
    en: The loss adds up squared differences.
    zh: 损失是差值的平方和。
style-pair-counted-once:
  did:
    en: counted the off-diagonal entries once
    zh: 非对角元素只算了一次
  why:
    en: The sum runs over the whole matrix, so $G_{12}$ and $G_{21}$ both count.
    zh: 求和遍及整个矩阵，$G_{12}$ 和 $G_{21}$ 都要计入。
saliency-sign-kept:
  did:
    en: took the maximum without absolute values
    zh: 没有取绝对值就取了最大值
  why:
    en: A large negative gradient also marks a pixel that matters.
    zh: 绝对值很大的负梯度同样说明该像素重要。
saliency-channels-added:
  did:
    en: added the channels' absolute values
    zh: 把各通道的绝对值相加了
  why:
    en: The map takes the largest of the three absolute values.
    zh: 显著性图取三个绝对值中的最大者。
guided-negative-passed:
  did:
    en: let negative gradients through
    zh: 让负梯度通过了
  why:
    en: Guided backpropagation also zeroes negative upstream gradients.
    zh: 引导反向传播还要把负的上游梯度置零。
relu-forward-mask-ignored:
  did:
    en: ignored the forward input
    zh: 忽略了前向输入的正负
  why:
    en: A ReLU whose input was negative passes back nothing.
    zh: 前向输入为负的 ReLU 不回传梯度。
