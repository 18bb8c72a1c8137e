topic: 11.fusion
difficulty: 1
tests: 11.fusion
given:
  frames: {one_of: [4, 5, 8, 10, 16]}
  k: {one_of: [3, 5, 7]}
  filters: {one_of: [16, 32, 64]}
text:
  en: An early-fusion network takes clips of <<frames>> RGB frames. Its first layer is a 2D convolution with <<filters>> filters of size $<<k>> \times <<k>>$.
  zh: 某早期融合网络的输入是 <<frames>> 帧的 RGB 切片，第一层是 2D 卷积，有 <<filters>> 个 $<<k>> \times <<k>>$ 的卷积核。
parts:
  channels:
    kind: integer
    ask: {en: 'How many input channels does this layer have?', zh: 该层有多少个输入通道？}
    answer: 3 * frames
    solution:
      en: The frames are stacked as channels, so $3T = 3 \cdot <<frames>> = <<answer>>$.
      zh: 各帧沿通道维堆叠，故 $3T = 3 \cdot <<frames>> = <<answer>>$。
  weights:
    kind: integer
    ask: {en: 'How many weights does it have, without biases?', zh: 该层共有多少个权重（不含偏置）？}
    answer: conv.params(channels, filters, k, bias=false)
    solution: $K^2 C_{\mathrm{in}} C_{\mathrm{out}} = <<k>>^2 \cdot <<channels>> \cdot <<filters>> = <<answer>>$
mistakes:
  fusion-colours-omitted:
    channels: frames
  input-channels-omitted:
    weights: k**2 * filters
  biases-counted:
    weights: weights + filters
