topic: 6.param-count
tests: [batchnorm-parameters]
given:
  c_in: {one_of: [8, 16, 24]}
  c: {one_of: [32, 48, 64]}
  side: {one_of: [4, 6, 7, 8]}
  classes: {one_of: [5, 10, 20]}
text:
  en: |
    A network ends as follows. A map of shape $<<c_in>> \times <<side>> \times <<side>>$ ($C \times H \times W$) goes
    through <<c>> filters of size $3 \times 3$ that keep its size and have no biases, then batch normalization,
    ReLU, global average pooling, and an FC layer with biases and <<classes>> outputs. Count learnable parameters.
  zh: |
    某网络的末端如下：
    $<<c_in>> \times <<side>> \times <<side>>$（$C \times H \times W$）的特征图依次经过
    含 <<c>> 个 $3 \times 3$ 卷积核的卷积层（保持尺寸，不带偏置）、
    批归一化、ReLU、全局平均池化，以及有 <<classes>> 个输出的全连接层（带偏置）。只计可学习参数。
parts:
  body:
    kind: integer
    ask:
      en: How many do the convolution and the batch normalization have together?
      zh: 卷积层和批归一化层共有多少个参数？
    answer: conv.params(c_in, c, 3, bias=false) + norm.params(c)
    solution:
      en: |
        BN learns $\gamma$ and $\beta$ for each channel:
        $3^2 \cdot <<c_in>> \cdot <<c>> + 2 \cdot <<c>> = <<answer>>$.
      zh: BN 对每个通道学习 $\gamma$ 和 $\beta$：$3^2 \cdot <<c_in>> \cdot <<c>> + 2 \cdot <<c>> = <<answer>>$。
  pooled:
    kind: integer
    ask:
      en: How many do all these layers have?
      zh: 上述各层共有多少个参数？
    answer: body + layers.fc_params(c, classes)
    solution:
      en: 'Pooling leaves one value for each channel: $<<body>> + (<<c>> + 1) \cdot <<classes>> = <<answer>>$.'
      zh: 池化后每个通道只剩一个值：$<<body>> + (<<c>> + 1) \cdot <<classes>> = <<answer>>$。
  flattened:
    kind: integer
    ask:
      en: How many would they have if the map were flattened instead of pooled?
      zh: 若把全局平均池化改为展平，各层共有多少个参数？
    answer: body + layers.fc_params(c * side**2, classes)
    solution: $<<body>> + (<<c>> \cdot <<side>>^2 + 1) \cdot <<classes>> = <<answer>>$
mistakes:
  bn-running-values-counted:
    body: body + 2 * c
  bn-parameters-omitted:
    body: body - 2 * c
  biases-omitted:
    pooled: pooled - classes
    flattened: flattened - classes
  flattened-channels-only:
    flattened: pooled
