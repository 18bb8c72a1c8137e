topic: 11.fusion
difficulty: 3
tests:
- 11.fusion
- 11.clips
given:
  case:
    one_of:
    - key: blind
      says:
        en: A model averages a 2D CNN's features over the frames and classifies the mean. With suitable weights, can it tell the two RGB clips apart?
        zh: 某模型对 2D CNN 提取的各帧特征取平均后再分类。权重合适时，它能否区分这两个 RGB 切片？
      why:
        en: Both clips have the same frames, so the mean of their features is the same.
        zh: 两个切片包含相同的帧，特征的平均值也就相同。
    - key: blind
      says:
        en: A model takes the maximum of each 2D CNN feature over the frames, and feeds these maxima to a deep MLP. With suitable weights, can it tell the two RGB clips apart?
        zh: 某模型对 2D CNN 提取的每个特征在各帧上取最大值，再送入很深的 MLP。权重合适时，它能否区分这两个 RGB 切片？
      why:
        en: Both clips have the same frames, so the maxima are the same, and the MLP gets the same input.
        zh: 两个切片包含相同的帧，各特征的最大值也就相同，MLP 得到的输入没有区别。
    - key: able
      says:
        en: A model concatenates a 2D CNN's per-frame features in time order, and feeds them to an FC layer. With suitable weights, can it tell the two RGB clips apart?
        zh: 某模型把 2D CNN 提取的各帧特征按时间顺序拼接后送入全连接层。权重合适时，它能否区分这两个 RGB 切片？
      why:
        en: Each time step has its own FC weights, so the order matters.
        zh: 全连接层对各时刻使用不同的权重，因此结果与顺序有关。
    - key: able
      says:
        en: A model stacks the frames as input channels of a 2D CNN. With suitable weights, can it tell the two RGB clips apart?
        zh: 某模型把各帧堆叠为 2D CNN 的输入通道。权重合适时，它能否区分这两个 RGB 切片？
      why:
        en: Each frame's channels have their own weights, so the order matters.
        zh: 各帧对应的通道有各自的权重，因此结果与顺序有关。
parts:
  pick:
    kind: choice
    ask:
      en: One clip shows a door closing, and a second is the same clip played backwards. <<case.says>>
      zh: 一个视频切片拍的是关门，另一个切片是它的倒放。<<case.says>>
    options:
      blind:
        en: 'No: it gives both clips the same scores'
        zh: 不能，两个切片的得分相同
      able:
        en: 'Yes: its scores can depend on frame order'
        zh: 能，得分可以依赖帧的顺序
      longer:
        en: Yes, but only if the clips are very long
        zh: 切片很长时才能，否则不能
      deeper:
        en: Yes, but only if the CNN is very deep
        zh: CNN 很深时才能，否则不能
    answer: case.key
    solution: <<case.why>>
