topic: 6.alexnet
difficulty: 1
about:
  en: AlexNet and ZFNet
  zh: AlexNet 与 ZFNet
facts:
  layers:
    says:
      en: AlexNet uses five conv layers, and then three FC layers.
      zh: AlexNet 有五个卷积层和三个全连接层。
    why:
      en: These are its eight layers with weights.
      zh: 这就是它的八个带权重的层。
  relu:
    says:
      en: AlexNet uses ReLU as its hidden activation.
      zh: AlexNet 的隐藏层使用 ReLU 激活。
    why:
      en: ReLU trained much faster than saturating activations.
      zh: ReLU 比饱和型激活函数训练得快得多。
  fc-heavy:
    says:
      en: Most of AlexNet's parameters are in its FC layers.
      zh: AlexNet 的参数绝大部分都集中在其全连接层中。
    why:
      en: The first FC layer alone has more than half of them.
      zh: 仅第一个全连接层就占了一半以上。
  retuned:
    says:
      en: ZFNet keeps AlexNet's layout and retunes its hyperparameters.
      zh: ZFNet 沿用 AlexNet 的结构并调整了超参数。
    why:
      en: It changes kernel sizes, strides and widths.
      zh: 它调整的是核尺寸、步幅和通道数。
  dropout:
    says:
      en: AlexNet uses dropout to reduce overfitting.
      zh: AlexNet 用暂退法来减轻过拟合。
    why:
      en: Dropout is applied in its hidden FC layers.
      zh: 暂退法用在它的全连接隐藏层中。
myths:
  first-cnn:
    says:
      en: AlexNet was the first CNN to be trained with backpropagation.
      zh: AlexNet 是首个用反向传播训练的 CNN。
    why:
      en: LeNet came long before; AlexNet proved CNNs at ImageNet's scale.
      zh: LeNet 远早于它；AlexNet 证明了 CNN 在 ImageNet 规模上的能力。
  bn:
    says:
      en: AlexNet relies on batch normalization.
      zh: AlexNet 依靠批归一化来训练。
    why:
      en: Batch normalization came three years later, in 2015.
      zh: 批归一化在三年后的 2015 年才提出。
  small-kernels:
    says:
      en: AlexNet uses $3 \times 3$ kernels right from its first conv layer.
      zh: AlexNet 从第一层起就使用 $3 \times 3$ 卷积核。
    why:
      en: Its first layer has $11 \times 11$ kernels with stride 4.
      zh: 其第一层是步幅为 4 的 $11 \times 11$ 卷积。
  zf-larger:
    says:
      en: ZFNet enlarges the kernel and stride of AlexNet's first layer.
      zh: ZFNet 增大了 AlexNet 首层的核尺寸与步幅。
    why:
      en: It shrinks them, to $7 \times 7$ with stride 2.
      zh: 它把两者减小为 $7 \times 7$、步幅 2。
  zf-skips:
    says:
      en: ZFNet adds skip connections between AlexNet's layers.
      zh: ZFNet 在 AlexNet 中加入了跳跃连接。
    why:
      en: It is a plain stack, like AlexNet.
      zh: 它与 AlexNet 一样是逐层堆叠的结构。
    contradicts: retuned
