topic: 5.conv-shape
difficulty: 1
shows: [conv-weight-shape]
given:
  batch: {one_of: [4, 10, 20]}
  c_in: {one_of: [6, 8, 16]}
  c_out: {one_of: [24, 32, 64]}
  height: {between: [20, 40], step: 2}
  width: {between: [48, 80], step: 4}
  k_h: {one_of: [3, 5, 7]}
  k_w: {between: [3, 7], step: 2, except: [k_h]}
text:
  en: |
    A batch of shape $<<batch>> \times <<c_in>> \times <<height>> \times <<width>>$
    ($N \times C \times H \times W$) enters a conv layer with <<c_out>> filters of height <<k_h>> and width
    <<k_w>>. The stride is 2 in both directions, the padding is 1 on each side, and sizes round down.
  zh: |
    把一个形状为 $<<batch>> \times <<c_in>> \times <<height>> \times <<width>>$（$N \times C \times H \times W$）的批量送入某卷积层。
    该层有 <<c_out>> 个高 <<k_h>>、宽 <<k_w>> 的卷积核，两个方向的步幅均为 2，每侧填充 1，尺寸向下取整。
steps:
  sides:
    value: (conv.output_size(height, k_h, 2, 1), conv.output_size(width, k_w, 2, 1))
    solution: |
      $H' = \lfloor (<<height>> + 2 - <<k_h>>) / 2 \rfloor + 1 = <<sides[0]>>$,
      $W' = \lfloor (<<width>> + 2 - <<k_w>>) / 2 \rfloor + 1 = <<sides[1]>>$
parts:
  weights:
    kind: shape
    ask:
      en: What is the shape of the weight tensor, as $C_{\mathrm{out}} \times C_{\mathrm{in}} \times K_h \times K_w$?
      zh: 权重张量的形状是什么？按 $C_{\mathrm{out}} \times C_{\mathrm{in}} \times K_h \times K_w$ 作答。
    points: 1
    answer: (c_out, c_in, k_h, k_w)
    solution:
      en: 'Each of the <<c_out>> filters reads all <<c_in>> channels: <<answer>>.'
      zh: <<c_out>> 个卷积核各自覆盖全部 <<c_in>> 个通道，故为 <<answer>>。
  output:
    kind: shape
    ask:
      en: What is the shape of the output, as $N \times C \times H \times W$?
      zh: 输出的形状是什么？按 $N \times C \times H \times W$ 作答。
    answer: (batch, c_out, sides[0], sides[1])
    solution:
      en: 'The batch size stays, and each filter gives a channel: <<answer>>.'
      zh: 批量大小不变，每个卷积核产生一个通道，故为 <<answer>>。
mistakes:
  conv-weight-axes-swapped:
    weights: (c_in, c_out, k_h, k_w)
  conv-channels-kept:
    output: (batch, c_in, sides[0], sides[1])
  plus-one-dropped:
    sides: (sides[0] - 1, sides[1] - 1)
  conv-size-rounded-up:
    sides: (sides[0] + 1, sides[1] + 1)
