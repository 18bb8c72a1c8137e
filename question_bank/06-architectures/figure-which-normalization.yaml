topic: 6.norm-axes
difficulty: 1
tests: [6.norm-axes, norm-axes-rule, batchnorm-axis]
given:
  kind: {one_of: [batch, layer, instance, group]}
  n: {between: [3, 5]}
  c: {one_of: [6, 8]}
  groups: {one_of: [2, c // 2]}
text:
  en: |
    The block is a batch of feature maps, with $N = <<n>>$ samples and $C = <<c>>$ channels; each map's positions are laid
    out along the vertical axis. A normalization layer computes one of its means from the shaded values.
    <<plot.norm_axes(kind, n, c, groups)>>
  zh: |
    下图的长方体表示一批特征图，共 $N = <<n>>$ 个样本、$C = <<c>>$ 个通道，每张特征图的各个位置沿竖直方向排开。
    某归一化层的一个均值由阴影部分的数值求得。
    <<plot.norm_axes(kind, n, c, groups)>>
steps:
  cubes: "[plot.norm_axes(each, n, c, groups) for each in ['batch', 'layer', 'instance', 'group']]"
  maps: norm.values_per_statistic(kind, (n, c, 1, 1), groups)
parts:
  name:
    kind: choice
    ask: {en: 'Which normalization is it?', zh: 这是哪种归一化？}
    options:
      batch:
        text: {en: Batch normalization, zh: 批归一化}
        why: {en: It pools one channel of all the samples., zh: 对所有样本的同一个通道求统计量。}
      layer:
        text: {en: Layer normalization, zh: 层归一化}
        why: {en: It pools all the channels of one sample., zh: 对一个样本的所有通道求统计量。}
      instance:
        text: {en: Instance normalization, zh: 实例归一化}
        why: {en: It pools one channel of one sample., zh: 对一个样本的一个通道求统计量。}
      group:
        text: {en: Group normalization, zh: 组归一化}
        why: {en: It pools a group of channels of one sample., zh: 对一个样本的一组通道求统计量。}
    answer: kind
    solution:
      en: |
        See how far the shading runs along $N$ and along $C$.
        <<plot.beside(cubes, ['BN', 'LN', 'IN', 'GN'])>>
      zh: |
        看阴影沿 $N$ 和 $C$ 两个方向各延伸多远。
        <<plot.beside(cubes, ['BN', 'LN', 'IN', 'GN'])>>
  means:
    kind: integer
    points: 1
    ask: {en: 'How many means does the layer compute for this batch?', zh: 该层对这批数据共计算多少个均值？}
    answer: norm.statistic_count(name, (n, c, 1, 1), groups)
    solution:
      en: There are $<<n>> \cdot <<c>>$ maps, and each mean takes <<maps>> of them, which makes <<answer>>.
      zh: 共有 $<<n>> \cdot <<c>>$ 张特征图，每个均值用到其中 <<maps>> 张，故有 <<answer>> 个。
mistakes:
  bn-and-ln-swapped:
    when: kind == 'batch' or kind == 'layer'
    name: layer if kind == 'batch' else batch
  norm-samples-shared:
    when: kind == 'instance' or kind == 'group'
    means: means // n
