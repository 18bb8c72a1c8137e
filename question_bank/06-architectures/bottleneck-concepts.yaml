topic: 6.bottleneck
shows: [6.bottleneck, bottleneck-structure, residual-structure, 5.conv-1x1]
about:
  en: ResNet's bottleneck block
  zh: ResNet 的瓶颈块
facts:
  narrows:
    says:
      en: Its first $1 \times 1$ layer cuts down the number of channels.
      zh: 第一个 $1 \times 1$ 卷积用于减少通道数。
    why:
      en: The costly $3 \times 3$ layer then works on fewer channels.
      zh: 这样，开销大的 $3 \times 3$ 卷积只需处理较少的通道。
  restores:
    says:
      en: Its last layer widens the channels so that the skip can be added.
      zh: 最后一层恢复通道数，以便与跳跃连接相加。
    why:
      en: A sum needs equal shapes.
      zh: 相加要求两者形状相同。
  spatial:
    says:
      en: Only one of its three layers combines neighbouring positions.
      zh: 三层卷积中只有一层融合相邻位置的信息。
    why:
      en: The two $1 \times 1$ layers work on each position alone.
      zh: 两个 $1 \times 1$ 卷积都只处理单个位置。
  cheaper:
    says:
      en: It costs less to run than a basic block with the same outer width.
      zh: 外部通道数相同时，它比基本块计算量小。
    why:
      en: At outer width $4C$ it has $17C^2$ weights, against $288C^2$.
      zh: 外部通道数为 $4C$ 时，其权重为 $17C^2$，基本块为 $288C^2$。
  deep:
    says:
      en: It is the block used in ResNet-50 and deeper models.
      zh: ResNet-50 及更深的模型都采用这种块。
    why:
      en: It makes great depth affordable.
      zh: 它使很深的网络的开销可以承受。
myths:
  shrinks:
    says:
      en: It saves work by shrinking and then enlarging height and width.
      zh: 它先缩小再放大特征图的高和宽，以此节省计算量。
    why:
      en: What it narrows and restores is the channels.
      zh: 先压缩再恢复的是通道数。
    contradicts: [narrows, restores]
  widest:
    says:
      en: Its $3 \times 3$ layer works on the most channels of any in the block.
      zh: $3 \times 3$ 卷积处理的通道数在块中最多。
    why:
      en: It works on the fewest.
      zh: 它处理的通道数最少。
    contradicts: [narrows, restores]
  more-layers:
    says:
      en: With three layers, it always has more weights than a basic block.
      zh: 它有三层卷积，权重一定比基本块更多。
    why:
      en: Narrow and $1 \times 1$ layers are so cheap that it usually has fewer.
      zh: 窄的卷积和 $1 \times 1$ 卷积开销很小，其权重通常更少。
    contradicts: cheaper
  wider-field:
    says:
      en: It has a wider receptive field than a basic block.
      zh: 它的感受野比基本残差块的感受野更大。
    why:
      en: At stride 1 it sees $3 \times 3$, and a basic block sees $5 \times 5$.
      zh: 步幅为 1 时，它的感受野为 $3 \times 3$，基本块为 $5 \times 5$。
    contradicts: spatial
  inner-skip:
    says:
      en: Its skip connection passes around just the middle layer.
      zh: 它的跳跃连接只跨过中间的那一层卷积。
    why:
      en: The skip passes around all three layers.
      zh: 跳跃连接跨过全部三层。
    contradicts: restores
