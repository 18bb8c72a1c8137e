topic: 5.pooling
difficulty: 1
shows: [5.pooling, 5.receptive-field, pooling-has-no-parameters]
about: {en: pooling layers, zh: 池化层}
facts:
  per-channel:
    says:
      en: Each window takes its values from only one channel.
      zh: 每个池化窗口都只在特征图的一个通道内取值。
    why:
      en: Pooling works on each channel alone, so the number of channels stays the same.
      zh: 池化对各通道分别进行，通道数保持不变。
  no-parameters:
    says:
      en: A pooling layer has nothing to learn, however wide its window.
      zh: 即使增大窗口，池化层也没有需要学习的参数。
    why:
      en: A maximum or a mean is a fixed function of the window.
      zh: 取最大值或平均值都是固定的运算。
  winner-gets-gradient:
    says:
      en: Max pooling passes a window's gradient to its largest input.
      zh: 最大池化把窗口的梯度传给其中最大的输入。
    why:
      en: The other inputs do not affect the output, so their gradient is 0.
      zh: 其余输入不影响输出，梯度为 0。
  tolerates-shifts:
    says:
      en: Pooling makes features less sensitive to small shifts.
      zh: 池化能降低特征对图像中微小位移的敏感性。
    why:
      en: A feature that moves within its window gives much the same output.
      zh: 特征在窗口内移动时，输出基本不变。
  widens-field:
    says:
      en: Strided pooling makes later layers' receptive fields grow faster.
      zh: 带步幅的池化能使后续各层的感受野增长得更快。
    why:
      en: After it, one step on the feature map spans more pixels of the input.
      zh: 池化之后，特征图上的一步对应输入上更多的像素。
myths:
  halves-channels:
    says:
      en: A $2 \times 2$ pool with stride 2 halves the number of channels.
      zh: 步幅为 2 的 $2 \times 2$ 池化使特征图的通道数减半。
    why:
      en: It halves the height and the width, and keeps the channels.
      zh: 减半的是高和宽，通道数不变。
    contradicts: per-channel
  average-has-weights:
    says:
      en: Average pooling learns one weight for each position in its window.
      zh: 平均池化为窗口中的每个位置学习一个权重。
    why:
      en: Its weights are fixed at $1/K^2$.
      zh: 其权重固定为 $1/K^2$，不参与学习。
    contradicts: no-parameters
  shares-gradient:
    says:
      en: Max pooling shares the gradient equally over its window.
      zh: 最大池化把梯度平均分给窗口内的各个输入。
    why:
      en: That is average pooling. Max pooling sends it to the largest input.
      zh: 这是平均池化的做法；最大池化只传给最大的输入。
    contradicts: winner-gets-gradient
  halves-values:
    says:
      en: A $2 \times 2$ pool with stride 2 keeps half of a feature map's values.
      zh: 步幅为 2 的 $2 \times 2$ 池化保留特征图一半的数值。
    why:
      en: Both sides are halved, so a quarter remain.
      zh: 高和宽都减半，只剩四分之一。
  relu-order-matters:
    says:
      en: Applying ReLU before or after max pooling gives different outputs.
      zh: ReLU 放在最大池化之前或之后，输出会不同。
    why:
      en: ReLU preserves order, so it commutes with taking a maximum.
      zh: ReLU 单调不减，与取最大值可以交换次序。
