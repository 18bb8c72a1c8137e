stamps-overwritten:
  did:
    en: overwrote the overlaps instead of adding them
    zh: 重叠处直接覆盖而没有相加
  why:
    en: Where scaled copies of the kernel overlap, their values add.
    zh: 各个加权后的卷积核重叠时，重叠处的值要相加。
stamps-flipped:
  did:
    en: flipped the kernel of a transposed convolution
    zh: 翻转了转置卷积的卷积核
  why:
    en: Each input scales the kernel as it stands.
    zh: 每个输入直接乘以原样的卷积核。
upsampled-by-stride-alone:
  did:
    en: multiplied the size by the stride
    zh: 直接把尺寸乘以步幅
  why:
    en: The first copy of the kernel covers $K$ places, and each further one adds $S$. Then $P$ is cut from each end.
    zh: 第一个卷积核覆盖 $K$ 个位置，之后每个再增加 $S$ 个，最后两端各裁去 $P$ 个。
transposed-padding-added:
  did:
    en: added the padding of a transposed convolution
    zh: 把转置卷积的填充加在了输出上
  why:
    en: Here padding is cut from both ends of the output.
    zh: 转置卷积的填充是从输出两端裁去的。
unpooled-to-corner:
  did:
    en: put each value in its window's top-left corner
    zh: 把值放在了窗口的左上角
  why:
    en: Max unpooling puts each value where the maximum was.
    zh: 最大反池化把值放回原最大值所在的位置。
unpooled-by-copying:
  did:
    en: copied each value over its window
    zh: 把值复制到了整个窗口
  why:
    en: That is nearest-neighbour upsampling. Max unpooling fills one place and leaves the rest 0.
    zh: 那是最近邻上采样；最大反池化只填一个位置，其余为 0。
unpooled-old-maxima:
  did:
    en: put the old maxima back
    zh: 放回了原来的最大值
  why:
    en: Only the positions are remembered. The values come from the decoder.
    zh: 记住的只是位置，值来自解码器。
unet-skip-added:
  did:
    en: added the skip connection
    zh: 把跳跃连接当成了相加
  why:
    en: U-Net concatenates along the channels. It is ResNet that adds.
    zh: U-Net 沿通道拼接；相加的是 ResNet。
segmentation-one-channel:
  did:
    en: gave each pixel one score
    zh: 每个像素只给了一个得分
  why:
    en: Each pixel has a score for every class.
    zh: 每个像素对每个类别都有一个得分。
box-loss-unsquared:
  did:
    en: added the absolute box errors without squaring
    zh: 把边界框误差的绝对值相加而没有平方
  why:
    en: The stated box loss is a sum of squares.
    zh: 题目给定的边界框损失是误差的平方和。
box-loss-unweighted:
  did:
    en: left out the weight of the box loss
    zh: 漏乘了边界框损失的权重
  why:
    en: The weight $\lambda$ balances the two tasks.
    zh: 权重 $\lambda$ 用于平衡两个任务。
roi-stride-ignored:
  did:
    en: ignored the feature map's stride
    zh: 忽略了特征图的步幅
  why:
    en: The image's coordinates and sizes are divided by the stride to give the feature map's.
    zh: 原图上的坐标和尺寸要除以步幅，才是特征图上的坐标和尺寸。
roi-mean-for-max:
  did:
    en: averaged each bin
    zh: 对每个子区域取了平均
  why:
    en: RoI pooling takes each bin's maximum.
    zh: RoI 池化取每个子区域的最大值。
roi-axes-swapped:
  did:
    en: swapped rows and columns
    zh: 混淆了行与列
  why:
    en: $x$ runs along the columns, and $y$ down the rows.
    zh: $x$ 对应列，$y$ 对应行。
bilinear-weights-reversed:
  did:
    en: gave the farther neighbour the larger weight
    zh: 给较远的邻点分配了较大的权重
  why:
    en: A neighbour's weight is 1 minus its distance, along each axis.
    zh: 在每个方向上，邻点的权重等于 1 减去距离。
roi-align-rounded:
  did:
    en: rounded the coordinates
    zh: 对坐标做了取整
  why:
    en: RoI Align keeps real coordinates, and interpolates.
    zh: RoI Align 保留实数坐标，通过插值取值。
roi-shift-in-cells:
  did:
    en: left the shift in feature cells
    zh: 偏移量没有换算回像素
  why:
    en: One cell spans as many pixels as the stride.
    zh: 特征图上的一格对应“步幅”个像素。
anchors-one-per-place:
  did:
    en: counted one anchor at each location
    zh: 每个位置只算了一个锚框
  why:
    en: Every location has an anchor for each scale and aspect ratio.
    zh: 每个位置上，每种尺度与宽高比的组合都有一个锚框。
anchors-shapes-added:
  did:
    en: added the scales and the aspect ratios
    zh: 把尺度数与宽高比数相加
  why:
    en: Every scale comes in every aspect ratio, so the counts multiply.
    zh: 每种尺度都搭配每种宽高比，两者应相乘。
anchors-one-offset:
  did:
    en: counted one offset for each anchor
    zh: 每个锚框只算了一个偏移量
  why:
    en: A box needs 4 numbers, two for its position and two for its size.
    zh: 一个边界框需要 4 个数：位置两个，大小两个。
anchor-shift-unscaled:
  did:
    en: did not scale the shift by the anchor's size
    zh: 平移量没有乘以锚框的尺寸
  why:
    en: $t_x$ and $t_y$ are fractions of the anchor's width and height.
    zh: $t_x$、$t_y$ 是相对于锚框宽、高的比例。
anchor-size-base-ten:
  did:
    en: undid the logarithm with a power of 10
    zh: 用 10 的幂还原了对数
  why:
    en: The inverse of ln is the power of $e$, so $w = w_a e^{t_w}$ and $h = h_a e^{t_h}$.
    zh: ln 的反函数是以 $e$ 为底的指数函数，故 $w = w_a e^{t_w}$，$h = h_a e^{t_h}$。
anchor-size-as-corner:
  did:
    en: took the whole size on each side of the centre
    zh: 在中心两侧各取了整个宽高
  why:
    en: The edges lie half the width, or half the height, from the centre.
    zh: 各边到中心的距离是宽或高的一半。
overlap-counted-twice:
  did:
    en: counted the overlap twice in the union
    zh: 并集中重复计算了交集
  why:
    en: The union is both areas less the intersection.
    zh: 并集面积等于两框面积之和减去交集面积。
overlap-negative:
  did:
    en: multiplied negative overlaps
    zh: 把负的重叠长度直接相乘
  why:
    en: A negative overlap along an axis means that the boxes are apart, and share no area.
    zh: 某个方向的重叠长度为负，说明两框不相交，交集面积为 0。
overlap-over-one-box:
  did:
    en: divided by one box's area
    zh: 除以了单个框的面积
  why:
    en: IoU divides by the area of the union.
    zh: 交并比的分母是并集的面积。
box-plus-one:
  did:
    en: added 1 to each side of a box
    zh: 给框的边长加了 1
  why:
    en: With continuous coordinates the width is $x_2 - x_1$.
    zh: 坐标连续时，宽度就是 $x_2 - x_1$。
nms-one-round:
  did:
    en: stopped NMS after one round
    zh: 非极大值抑制只做了一轮
  why:
    en: The best remaining box suppresses its own neighbours in turn.
    zh: 剩余框中得分最高的还要继续抑制与它重叠的框。
atrous-taps-counted:
  did:
    en: took the kernel's size for its span
    zh: 把卷积核的尺寸当成了覆盖范围
  why:
    en: With rate $r$ the taps are $r$ apart, so the kernel spans $r(K - 1) + 1$.
    zh: 空洞率为 $r$ 时采样点间距为 $r$，覆盖范围是 $r(K - 1) + 1$。
atrous-size-times-rate:
  did:
    en: multiplied the kernel's size by the rate
    zh: 直接用卷积核尺寸乘以空洞率
  why:
    en: $K$ taps have only $K - 1$ gaps between them.
    zh: $K$ 个采样点之间只有 $K - 1$ 个间隔。
atrous-spans-added:
  did:
    en: added the layers' spans
    zh: 把各层的覆盖范围直接相加
  why:
    en: At stride 1, each layer widens the field by its span minus 1.
    zh: 步幅为 1 时，每层使感受野增加“覆盖范围减 1”。
rcnn-shared-backbone:
  did:
    en: let R-CNN share one backbone pass
    zh: 认为 R-CNN 共享一次骨干网络的计算
  why:
    en: R-CNN runs the backbone on every proposal.
    zh: R-CNN 对每个候选区域都运行一次骨干网络。
rcnn-head-once:
  did:
    en: ran the head once for the image
    zh: 认为检测头对整幅图像只运行一次
  why:
    en: The head runs on every proposal.
    zh: 检测头要对每个候选区域各运行一次。
rcnn-search-omitted:
  did:
    en: left out selective search
    zh: 漏算了选择性搜索
  why:
    en: Fast R-CNN still takes its proposals from selective search.
    zh: Fast R-CNN 的候选区域仍来自选择性搜索。
mask-one-class:
  did:
    en: counted one mask for each RoI
    zh: 每个 RoI 只算了一个掩码
  why:
    en: The mask head predicts one mask for every class.
    zh: 掩码分支为每个类别都预测一个掩码。
mask-all-kept:
  did:
    en: kept the masks of all the classes
    zh: 保留了所有类别的掩码
  why:
    en: Each detection keeps just the mask of its predicted class.
    zh: 每个检测结果只保留其预测类别的掩码。
