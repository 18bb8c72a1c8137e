topic: 7.xavier-kaiming
shows: [7.xavier-kaiming, init-formulas]
about:
  en: Xavier and Kaiming initialization (fan-in forms)
  zh: 扇入形式的 Xavier 初始化和 Kaiming 初始化
facts:
  level:
    says:
      en: Both aim to keep the activations' scale level across layers.
      zh: 两者都力求使各层激活值的尺度保持一致。
    why:
      en: The signal then neither fades nor blows up with depth.
      zh: 这样信号才不会随深度衰减或放大。
  doubled:
    says:
      en: For one layer, Kaiming's variance is always twice Xavier's.
      zh: 对同一层，Kaiming 的方差总是 Xavier 的两倍。
    why:
      en: They are $2 / D_{\mathrm{in}}$ and $1 / D_{\mathrm{in}}$.
      zh: 两者分别为 $2 / D_{\mathrm{in}}$ 和 $1 / D_{\mathrm{in}}$。
  wider-smaller:
    says:
      en: A layer with more inputs gets smaller initial weights.
      zh: 一层的输入越多，其初始权重就越小。
    why:
      en: The variance is inversely proportional to the fan-in.
      zh: 方差与扇入成反比。
  xavier-relu:
    says:
      en: With Xavier, a deep ReLU net's activations shrink with depth.
      zh: Xavier 初始化使深层 ReLU 网络的激活值逐层缩小。
    why:
      en: Each ReLU halves the mean square, and nothing makes up for it.
      zh: 每个 ReLU 都使均方值减半，却得不到补偿。
  zero-centred:
    says:
      en: Xavier's derivation assumes activations with mean 0.
      zh: Xavier 的推导假设激活值的均值为 0。
    why:
      en: That holds for tanh, but not for ReLU.
      zh: tanh 满足这一假设，ReLU 则不满足。
myths:
  std-doubled:
    says:
      en: Kaiming's standard deviation is twice as large as Xavier's.
      zh: Kaiming 的标准差是 Xavier 的两倍。
    why:
      en: The variance doubles, so the standard deviation grows by $\sqrt{2}$.
      zh: 加倍的是方差，标准差只是 $\sqrt{2}$ 倍。
    contradicts: doubled
  channels-only:
    says:
      en: A convolution's fan-in counts only its input channels.
      zh: 卷积层的扇入只计输入通道数，与核尺寸无关。
    why:
      en: It is $K^2 C_{\mathrm{in}}$.
      zh: 扇入为 $K^2 C_{\mathrm{in}}$。
  for-tanh:
    says:
      en: Kaiming's method was derived for tanh, and Xavier's for ReLU.
      zh: Kaiming 针对 tanh，Xavier 针对 ReLU。
    why: {en: It is the other way round., zh: 恰好相反。}
    contradicts: [xavier-relu, zero-centred]
  batch-size:
    says:
      en: A larger batch size calls for smaller initial weights.
      zh: 批量越大，初始权重就应当取得越小。
    why:
      en: The scale depends on the fan-in, not on the batch.
      zh: 尺度取决于扇入，与批量无关。
  during-training:
    says:
      en: Both rescale the weights again after each step of training.
      zh: 两者都会在每个训练步之后重新缩放权重。
    why:
      en: They set the starting values and nothing more.
      zh: 它们只设定权重的初始值。
