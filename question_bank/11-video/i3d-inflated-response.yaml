topic: 11.i3d
difficulty: 2
shows: 11.i3d
tests: 11.i3d
given:
  kt: {one_of: [3, 4, 5]}
  unit: {shape: [2, 2], between: [-3, 4], except: [0], distinct: true}
  W: kt * unit
  r: {shape: [kt], between: [1, 9], distinct: true}
  responses: kt * r
text:
  en: |
    I3D inflates the pretrained one-channel 2D kernel $W = <<W>>$ into a 3D kernel with $K_t = <<kt>>$ identical slices
    along time, such that a still video gives the same response as the 2D kernel does on one frame. There is no bias.
  zh: |
    I3D 把预训练的单通道 2D 卷积核 $W = <<W>>$ 膨胀为 3D 卷积核：沿时间维有 $K_t = <<kt>>$ 份相同的副本，且对静止视频的响应与
    2D 卷积核对单帧的响应相同。不含偏置。
parts:
  slice:
    kind: matrix
    ask: {en: 'Give one slice of the 3D kernel, laid out as $W$ is.', zh: 写出其中一份副本，排列方式与 $W$ 相同。}
    answer: video.inflate(W, kt)[0]
    solution:
      en: The slices have to add up to $W$, so each is $W / <<kt>> = <<answer>>$.
      zh: 各份之和应等于 $W$，故每份为 $W / <<kt>> = <<answer>>$。
  response:
    kind: number
    ask:
      en: At one place in <<kt>> consecutive frames, the 2D kernel $W$ gives the responses $<<show.list(responses)>>$. What does the 3D kernel give there, on these frames?
      zh: 在连续 <<kt>> 帧的同一位置上，2D 卷积核 $W$ 的响应依次为 $<<show.list(responses)>>$。3D 卷积核在这几帧的该位置上的响应是多少？
    answer: sum(responses) * slice[0][0] / W[0][0]
    solution:
      en: Each slice gives $1/K_t$ of its frame's 2D response, so the sum is $(<<show.sum(responses)>>) / <<kt>> = <<answer>>$.
      zh: 每份副本的响应是该帧 2D 响应的 $1/K_t$，求和得 $(<<show.sum(responses)>>) / <<kt>> = <<answer>>$。
mistakes:
  inflated-not-divided:
    slice: W
  inflated-one-frame:
    response: responses[0] / kt
