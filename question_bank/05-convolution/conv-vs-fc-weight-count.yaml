topic: 5.conv-vs-fc
difficulty: 1
given:
  size: {one_of: [12, 16, 20, 24, 32]}
  filters: {one_of: [4, 6, 8, 10]}
  kernel: {one_of: [3, 5]}
  pad: conv.same_pad(kernel)
text:
  en: |
    A conv layer applies <<filters>> filters of size $<<kernel>> \times <<kernel>>$ to a $<<size>> \times <<size>>$
    RGB image, with stride 1 and padding <<pad>> on each side. Count weights only, without biases.
  zh: |
    某卷积层用 <<filters>> 个 $<<kernel>> \times <<kernel>>$ 的卷积核处理 $<<size>> \times <<size>>$ 的 RGB 图像，
    步幅为 1，每侧填充 <<pad>>。只计权重，不计偏置。
parts:
  outputs:
    kind: integer
    ask:
      en: How many values does the layer output for one image?
      zh: 该层对一幅图像共输出多少个数值？
    answer: filters * conv.output_size(size, kernel, 1, pad)**2
    solution:
      en: The padding keeps the size, so there are $<<filters>> \cdot <<size>>^2 = <<answer>>$.
      zh: 该填充使尺寸保持不变，故共有 $<<filters>> \cdot <<size>>^2 = <<answer>>$ 个。
  in_conv:
    kind: integer
    ask:
      en: How many weights does it have?
      zh: 该层有多少个权重？
    answer: conv.params(3, filters, kernel, bias=false)
    solution: $K^2 C_{\mathrm{in}} C_{\mathrm{out}} = <<kernel>>^2 \cdot 3 \cdot <<filters>> = <<answer>>$
  in_fc:
    kind: integer
    ask:
      en: How many weights would a fully connected layer need, to take the same image to as many outputs?
      zh: 若改用全连接层，由同一幅图像得到同样多的输出，需要多少个权重？
    answer: layers.fc_params(3 * size**2, outputs, bias=false)
    solution:
      en: 'Each output is joined to each input: $(3 \cdot <<size>>^2) \cdot <<outputs>> = <<answer>>$.'
      zh: 每个输出都与每个输入相连：$(3 \cdot <<size>>^2) \cdot <<outputs>> = <<answer>>$。
mistakes:
  conv-padding-ignored:
    outputs: filters * (size - kernel + 1)**2
  input-channels-omitted:
    in_conv: kernel**2 * filters
  conv-weights-per-position:
    in_conv: in_conv * size**2
  biases-counted:
    in_conv: in_conv + filters
    in_fc: in_fc + outputs
