topic: 11.fusion
difficulty: 2
shows:
- 11.fusion
tests:
- 11.fusion
about:
  en: early and late fusion
  zh: 早期融合与晚期融合
facts:
  early-stacks:
    says:
      en: Early fusion stacks all a clip's frames on the channel axis.
      zh: 早期融合把一个切片的所有帧沿通道维堆叠。
    why:
      en: The clip is reshaped to $3T \times H \times W$ and given to a 2D CNN.
      zh: 切片被变形为 $3T \times H \times W$，再送入 2D CNN。
  first-layer:
    says:
      en: In early fusion, only the first layer sees separate frames.
      zh: 早期融合中，只有第一层能看到各个单独的帧。
    why:
      en: That layer sums over the frames, and its output has no time axis.
      zh: 第一层对各帧求和，其输出已没有时间维。
  late-per-frame:
    says:
      en: Late fusion runs a 2D CNN on each frame before combining them.
      zh: 晚期融合先用 2D CNN 逐帧提取特征，然后合并。
    why:
      en: The frames meet as high-level features, near the classifier.
      zh: 各帧以高层特征的形式，在分类器之前才汇合。
  pooling-orderless:
    says:
      en: Late fusion by average pooling ignores the frames' order.
      zh: 用平均池化做晚期融合会丢失帧序。
    why:
      en: The mean of the frames' features is the same in any order.
      zh: 各帧特征的平均值与顺序无关。
  concat-large:
    says:
      en: With concatenated frame features, the FC layer grows with the clip.
      zh: 拼接各帧特征时，全连接层随切片变长而增大。
    why:
      en: Its input has $T$ times as many values as one frame's features.
      zh: 其输入维数是单帧特征的 $T$ 倍。
myths:
  early-3d:
    says:
      en: Early fusion slides the first layer's filters through time.
      zh: 早期融合中，第一层的卷积核会沿时间维滑动。
    why:
      en: Each filter covers the whole clip at once, and slides in space alone.
      zh: 每个卷积核一次覆盖整个切片，只在空间上滑动。
    contradicts:
    - early-stacks
    - first-layer
  late-fine-motion:
    says:
      en: Late fusion is well suited to comparing fine, low-level motion.
      zh: 晚期融合擅长比较帧与帧之间细微的底层运动。
    why:
      en: Low-level detail is largely gone by the time the frames meet.
      zh: 各帧汇合时，底层细节已大多丢失。
  separate-cnns:
    says:
      en: Late fusion needs a CNN with its own weights for every frame.
      zh: 晚期融合必须为每一帧配一个权重独立的 CNN。
    why:
      en: One CNN is shared by the frames.
      zh: 各帧共用同一个 CNN。
  pooling-grows:
    says:
      en: With pooled frame features, the classifier grows with the clip.
      zh: 对各帧特征做池化时，分类器随切片变长而增大。
    why:
      en: Pooling over time gives a vector whose size does not depend on $T$.
      zh: 沿时间池化后，特征的维数与 $T$ 无关。
  early-averages:
    says:
      en: Early fusion first averages the frames into one RGB image.
      zh: 早期融合先把各帧平均成一张图。
    why:
      en: It keeps the frames as $3T$ channels, so that filters can compare them.
      zh: 各帧被保留为 $3T$ 个通道，卷积核才能比较它们。
    contradicts:
    - early-stacks
    - first-layer
