topic: 11.fusion
difficulty: 1
shows:
- 11.fusion
tests:
- 11.fusion
- 11.conv3d
- 11.two-stream
given:
  case:
    one_of:
    - key: early
      says:
        en: reshapes 8 RGB frames into one 24-channel image for a 2D CNN
        zh: 把 8 帧 RGB 图像变形为一张 24 通道的图像，送入 2D CNN
      why:
        en: The frames are merged in the first layer, which is early fusion.
        zh: 各帧在第一层就被合并，属于早期融合。
    - key: late
      says:
        en: runs one 2D CNN on each RGB frame, then pools the features for a linear layer
        zh: 用同一个 2D CNN 处理每帧 RGB 图像，再把特征池化后送入线性层
      why:
        en: The frames meet after the CNN, which is late fusion.
        zh: 各帧在 CNN 之后才汇合，属于晚期融合。
    - key: volume
      says:
        en: slides small filters over the frames, rows and columns of an RGB clip, layer after layer
        zh: 在每一层都让小卷积核沿 RGB 切片的帧、行、列滑动
      why:
        en: Filters that slide in time as well as space make a 3D CNN.
        zh: 卷积核同时沿时间和空间滑动，属于 3D 卷积网络。
    - key: streams
      says:
        en: adds the scores of one CNN on an RGB frame and another on stacked pixel displacements
        zh: 用一个 CNN 处理一帧 RGB 图像，另一个处理堆叠的像素位移场，再把得分相加
      why:
        en: Appearance and optical flow each have their own stream.
        zh: 外观和光流各用一条流处理，属于双流网络。
parts:
  pick:
    kind: choice
    ask:
      en: A video classifier <<case.says>>. Which design is this?
      zh: 某视频分类器<<case.says>>。这属于哪种设计？
    options:
      early:
        en: Early fusion of RGB frames
        zh: RGB 帧的早期融合
      late:
        en: Late fusion of RGB frames
        zh: RGB 帧的晚期融合
      volume:
        en: 3D convolutional network
        zh: 3D 卷积网络
      streams:
        en: Two-stream network
        zh: 双流网络
    answer: case.key
    solution: <<case.why>>
