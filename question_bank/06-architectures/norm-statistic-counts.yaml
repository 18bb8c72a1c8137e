topic: 6.norm-axes
tests: [6.norm-axes, norm-axes-rule]
given:
  n: {one_of: [6, 10, 20]}
  c: {one_of: [24, 32, 48, 96]}
  side: {one_of: [5, 7, 14]}
  groups: {one_of: [2, 4, 8]}
  dims: (n, c, side, side)
text:
  en: |
    A batch of feature maps has shape $<<dims>>$ ($N \times C \times H \times W$). Each layer below is in its usual
    form for images, in training mode.
  zh: |
    一批特征图的形状为 $<<dims>>$（$N \times C \times H \times W$）。下列各层均为用于图像的常规形式，
    且处于训练模式。
parts:
  batch:
    kind: integer
    points: 1
    ask:
      en: How many means does batch normalization compute?
      zh: 批归一化要计算多少个均值？
    answer: norm.statistic_count('batch', dims)
    solution:
      en: 'It pools $N$, $H$ and $W$, leaving one for each channel: <<answer>>.'
      zh: 它在 $N$、$H$、$W$ 上求统计量，每个通道一个，共 <<answer>> 个。
  layer:
    kind: integer
    points: 1
    ask:
      en: How many means does layer normalization compute?
      zh: 层归一化要计算多少个均值？
    answer: norm.statistic_count('layer', dims)
    solution:
      en: 'It pools $C$, $H$ and $W$, leaving one for each sample: <<answer>>.'
      zh: 它在 $C$、$H$、$W$ 上求统计量，每个样本一个，共 <<answer>> 个。
  instance:
    kind: integer
    points: 1
    ask:
      en: How many means does instance normalization compute?
      zh: 实例归一化要计算多少个均值？
    answer: norm.statistic_count('instance', dims)
    solution:
      en: It pools $H$ and $W$, leaving $N \cdot C = <<n>> \cdot <<c>> = <<answer>>$.
      zh: 它在 $H$、$W$ 上求统计量，共 $N \cdot C = <<n>> \cdot <<c>> = <<answer>>$ 个。
  pooled:
    kind: integer
    ask:
      en: In group normalization with $G = <<groups>>$ groups, how many values go into each mean?
      zh: 组数 $G = <<groups>>$ 的组归一化中，每个均值由多少个数值求得？
    answer: norm.values_per_statistic('group', dims, groups)
    solution:
      en: 'It pools one group of one sample: $(C / G) H W = <<c // groups>> \cdot <<side>>^2 = <<answer>>$.'
      zh: 它在一个样本的一组通道上求统计量：$(C / G) H W = <<c // groups>> \cdot <<side>>^2 = <<answer>>$。
mistakes:
  bn-and-ln-swapped:
    batch: n
    layer: c
  groups-read-as-size:
    pooled: groups * side**2
  norm-samples-shared:
    instance: c
    pooled: n * pooled
