topic: 11.two-stream
difficulty: 1
given:
  frames: {between: [5, 24]}
parts:
  channels:
    kind: integer
    as: choice
    ask:
      en: A clip has <<frames>> frames. If the optical flow from each frame to the next is stacked along the channel axis, how many channels are there?
      zh: 某视频切片有 <<frames>> 帧。把每帧到下一帧的光流全部沿通道维堆叠，共有多少个通道？
    answer: video.flow_channels(frames)
    solution:
      en: Each pair of adjacent frames gives a $dx$ and a $dy$ channel, so there are $2 \cdot (<<frames>> - 1) = <<answer>>$.
      zh: 每对相邻帧给出 $dx$、$dy$ 两个通道，共 $2 \cdot (<<frames>> - 1) = <<answer>>$ 个。
mistakes:
  flow-per-frame:
    channels: 2 * frames
  flow-one-component:
    channels: frames - 1
