topic: 6.norm-axes
tests: [6.norm-axes, norm-axes-rule, batchnorm-axis]
parts:
  axes:
    kind: open
    ask:
      en: |
        For a tensor of shape $N \times C \times H \times W$, say over which axes batch, layer, instance and group
        normalization each take a mean. Which of them suffers when a batch has only 2 images, and why?
      zh: |
        对形状为 $N \times C \times H \times W$ 的张量，
        分别说明批归一化、层归一化、实例归一化和组归一化在哪些维度上求均值。当批量只有 2 幅图像时，
        哪一种会受到明显影响？为什么？
    rubric:
      - en: 'BN: over $N$, $H$ and $W$, for each channel.'
        zh: BN：对每个通道，在 $N$、$H$、$W$ 上求。
      - en: 'LN: over $C$, $H$ and $W$, for each sample.'
        zh: LN：对每个样本，在 $C$、$H$、$W$ 上求。
      - en: 'IN: over $H$ and $W$, for each sample and channel.'
        zh: IN：对每个样本的每个通道，在 $H$、$W$ 上求。
      - en: 'GN: over a group of channels, $H$ and $W$, for each sample.'
        zh: GN：对每个样本，在一组通道及 $H$、$W$ 上求。
      - en: BN suffers, because statistics from so few samples are noisy.
        zh: BN 受影响，因为样本太少，统计量噪声大。
    solution:
      en: |
        BN pools $N$, $H$ and $W$, giving $C$ means. LN pools $C$, $H$ and $W$, giving $N$. IN pools $H$ and $W$,
        giving $NC$. GN pools a group of channels with $H$ and $W$, giving $NG$ for $G$ groups. Only BN looks across
        samples, so only its statistics become noisy in a tiny batch.
        <<plot.beside([plot.norm_axes(kind) for kind in ['batch', 'layer', 'instance', 'group']], ['BN', 'LN', 'IN', 'GN'])>>
      zh: |
        BN 在 $N$、$H$、$W$ 上求，得 $C$ 个均值；LN 在 $C$、$H$、$W$ 上求，得 $N$ 个；IN 在 $H$、$W$ 上求，
        得 $NC$ 个；GN 在一组通道及 $H$、$W$ 上求，得 $NG$ 个（$G$ 为组数）。只有 BN 跨样本求统计量，
        因此批量很小时只有它的统计量噪声变大。
        <<plot.beside([plot.norm_axes(kind) for kind in ['batch', 'layer', 'instance', 'group']], ['BN', 'LN', 'IN', 'GN'])>>
