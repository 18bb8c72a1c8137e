colour-channels-forgotten:
  did: {en: left out the three colour channels, zh: 没有考虑 3 个颜色通道}
  why:
    en: Each pixel of an RGB image has a red, a green and a blue value.
    zh: RGB 图像的每个像素都有红、绿、蓝三个数值。
pixel-bits-for-bytes:
  did: {en: counted bits instead of bytes, zh: 把位数当成了字节数}
  why: {en: Eight bits make one byte., zh: 8 位才是 1 字节。}
channel-order-confused:
  did: {en: used the other order of the axes, zh: 混淆了两种维度顺序}
  why:
    en: In a flattened tensor the last axis changes fastest.
    zh: 张量展平时，最后一维变化最快。
flat-row-length-wrong:
  did: {en: took the height as the length of a row, zh: 把高度当成了一行的长度}
  why:
    en: Each row holds as many pixels as the image is wide.
    zh: 每行的像素数等于图像的宽度。
pixel-scaling-skipped:
  did: {en: did not divide the pixel values by 255, zh: 像素值没有除以 255}
  why:
    en: The mean and the standard deviation refer to values between 0 and 1.
    zh: 均值和标准差都是针对 0 到 1 之间的数值给出的。
pixel-mean-kept:
  did: {en: left out the channel's mean, zh: 漏了通道均值}
  why:
    en: Standardizing shifts by the mean as well as scaling by the standard deviation.
    zh: 标准化既要按标准差缩放，也要按均值平移。
training-images-scored:
  did: {en: included the training images in the estimate, zh: 评估时计入了训练图像}
  why:
    en: Only images that the model has not seen show how it generalizes.
    zh: 只有模型未见过的图像才能反映泛化能力。
error-rate-for-accuracy:
  did: {en: gave the error rate instead of the accuracy, zh: 把错误率当成了准确率}
  why:
    en: Accuracy is the share of predictions that are right.
    zh: 准确率是预测正确的样本所占的比例。
confusion-table-transposed:
  did: {en: read the table's columns as the true classes, zh: 把表的列当成了真实类别}
  why:
    en: The images of one true class lie along a row.
    zh: 同一真实类别的图像位于同一行。
class-scores-per-channel:
  did:
    en: multiplied the scores by the three colour channels
    zh: 得分个数多乘了 3 个颜色通道
  why:
    en: A pixel gets one score for each class, however many channels the input has.
    zh: 无论输入有几个通道，每个像素对每个类别都只有一个得分。
