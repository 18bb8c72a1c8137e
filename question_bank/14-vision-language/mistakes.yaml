clip-one-direction:
  did:
    en: used one direction of the loss
    zh: 只算了一个方向的损失
  why:
    en: CLIP averages the image-to-text and the text-to-image losses.
    zh: CLIP 对图像到文本、文本到图像两个方向的损失取平均。
clip-directions-added:
  did:
    en: added the two directions without halving
    zh: 两个方向的损失相加后没有除以 2
  why:
    en: The two directions are averaged.
    zh: 两个方向的损失应取平均。
clip-rows-for-columns:
  did:
    en: normalized along the rows again
    zh: 仍按行做了归一化
  why:
    en: For text to image, each text's softmax runs over the images, down its column.
    zh: 文本到图像方向，每条文本的 softmax 沿其所在的列对各图像进行。
clip-samples-summed:
  did:
    en: summed over the batch
    zh: 对批量求和而没有取平均
  why:
    en: Each direction's loss is a mean over the batch.
    zh: 每个方向的损失都是批量上的平均值。
clip-diagonal-as-negatives:
  did:
    en: counted the matching pairs as negatives
    zh: 把匹配的图文对也算成了负样本对
  why:
    en: The $N$ entries on the diagonal are the positives.
    zh: 对角线上的 $N$ 个元素是正样本对。
clip-matrix-as-symmetric:
  did:
    en: counted half of the mismatched pairs
    zh: 不匹配的图文对只算了一半
  why:
    en: Image $i$ with text $j$ is a different pair from image $j$ with text $i$.
    zh: 图像 $i$ 配文本 $j$ 与图像 $j$ 配文本 $i$ 是不同的两对。
clip-negatives-as-simclr:
  did:
    en: counted negatives as SimCLR does
    zh: 按 SimCLR 的方式计算负样本数
  why:
    en: CLIP contrasts an image with texts, and not with other images.
    zh: CLIP 让图像与文本作对比，不与其他图像作对比。
flip-masked-for-kept:
  did:
    en: counted the masked patches
    zh: 算成了被遮住的图像块
  why:
    en: The encoder takes the patches that are not masked.
    zh: 进入编码器的是未被遮住的图像块。
flip-scores-linear:
  did:
    en: took the attention scores to be linear in the patches
    zh: 认为注意力得分数与图像块数成正比
  why:
    en: Self-attention scores each pair of patches.
    zh: 自注意力要对每一对图像块打分。
filip-mean-for-max:
  did:
    en: averaged over all the pairs
    zh: 对所有配对取了平均
  why:
    en: Each patch or token keeps its best match alone.
    zh: 每个图像块或词元只保留与它最相似的一项。
filip-directions-swapped:
  did:
    en: swapped the two directions
    zh: 把两个方向弄反了
  why:
    en: A patch's best match is the maximum of its row, and a token's that of its column.
    zh: 图像块的最佳匹配是所在行的最大值，词元的则是所在列的最大值。
box-class-token-omitted:
  did:
    en: left out the class tokens
    zh: 漏算了类别词元
  why:
    en: Each object has a class token besides its four coordinates.
    zh: 每个物体除四个坐标外还有一个类别词元。
box-end-token-omitted:
  did:
    en: left out the end token
    zh: 漏算了结束词元
  why:
    en: One end token closes the sequence.
    zh: 序列末尾还有一个结束词元。
box-sides-swapped:
  did:
    en: swapped the image's width and height
    zh: 把图像的宽和高弄反了
  why:
    en: An $x$ is divided by the width, and a $y$ by the height.
    zh: $x$ 应除以宽，$y$ 应除以高。
