topic: 11.two-stream
difficulty: 1
given:
  frames: {between: [5, 24]}
parts:
  channels:
    kind: integer
    as: choice
    ask:
      en: Optical flow is computed from each frame to the next in a clip of <<frames>> frames. With all of it stacked along the channel axis, how many channels are there?
      zh: 对一个 <<frames>> 帧的切片，计算每帧到下一帧的光流，并全部沿通道维堆叠。共有多少个通道？
    answer: video.flow_channels(frames)
    solution:
      en: Each pair of adjacent frames gives a $dx$ and a $dy$ channel, so there are $2 \cdot (<<frames>> - 1) = <<answer>>$.
      zh: 每对相邻帧给出 $dx$、$dy$ 两个通道，共 $2 \cdot (<<frames>> - 1) = <<answer>>$ 个。
mistakes:
  flow-per-frame:
    channels: 2 * frames
  flow-one-component:
    channels: frames - 1
