topic: 6.norm-axes
shows: [6.norm-axes, norm-axes-rule, batchnorm-axis]
about:
  en: batch (BN), layer (LN), instance (IN) and group (GN) normalization of images
  zh: 图像的批归一化（BN）、层归一化（LN）、实例归一化（IN）和组归一化（GN）
facts:
  only-bn:
    says:
      en: Of the four, only BN takes statistics across samples.
      zh: 四者中只有 BN 跨样本求统计量。
    why:
      en: The other three stay within one sample.
      zh: 其余三者都在单个样本内求统计量。
  one-group:
    says:
      en: GN with a single group takes the same statistics as LN.
      zh: 组数为 1 时，GN 的统计量与 LN 相同。
    why:
      en: The one group holds all the channels of a sample.
      zh: 这一组包含了样本的全部通道。
  instance:
    says:
      en: IN takes a mean over the positions of one channel of one image.
      zh: IN 在一幅图像的一个通道的各个位置上求均值。
    why:
      en: It pools $H$ and $W$.
      zh: 它在 $H$、$W$ 上求统计量。
  small-batches:
    says:
      en: GN's statistics are as reliable in small batches as in large ones.
      zh: GN 统计量的可靠程度与批量大小无关。
    why:
      en: Each is taken within one sample.
      zh: 其统计量都在单个样本内求得。
  same-at-test:
    says:
      en: LN computes the same function during training and during testing.
      zh: LN 在训练和测试时的计算方式相同。
    why:
      en: It takes its statistics from the sample at hand.
      zh: 它的统计量总是取自当前样本。
myths:
  group-samples:
    says:
      en: GN splits the samples of a batch into several equal groups.
      zh: GN 把一个批量中的样本分成若干组。
    why:
      en: It splits the channels of each sample.
      zh: 它划分的是每个样本的通道。
    contradicts: [only-bn, small-batches]
  one-group-in:
    says:
      en: GN with a single group takes the same statistics as IN.
      zh: 组数为 1 时，GN 的统计量与 IN 相同。
    why:
      en: That gives LN. IN has one group for each channel.
      zh: 此时与 LN 相同；每个通道自成一组才是 IN。
    contradicts: one-group
  all-running:
    says:
      en: All four need running statistics from training for use at test time.
      zh: 四者在测试时都必须使用训练得到的滑动平均值。
    why:
      en: Only BN needs them.
      zh: 只有 BN 需要。
    contradicts: [same-at-test, only-bn]
  bn-channels:
    says:
      en: BN takes a mean over the channels at each position of an image.
      zh: BN 在图像的每个位置上对各通道求均值。
    why:
      en: It keeps channels apart, and pools $N$, $H$ and $W$.
      zh: 它对各通道分别处理，在 $N$、$H$、$W$ 上求统计量。
    contradicts: only-bn
  ln-batch:
    says:
      en: LN takes one mean over the layer's output for the whole batch.
      zh: LN 对整个批量在该层的输出求一个均值。
    why:
      en: It takes one for each sample.
      zh: 它对每个样本各求一个均值。
    contradicts: only-bn
