topic: 4.other-activations
difficulty: 2
about:
  en: SELU, Maxout and GELU
  zh: SELU、Maxout 与 GELU
tests: [4.other-activations, maxout-form]
facts:
  smooth:
    says:
      en: GELU is differentiable at every input, including 0.
      zh: GELU 在包括 0 在内的所有点都可导。
    why:
      en: It is the product of two smooth functions, $x$ and $\Phi(x)$.
      zh: 它是 $x$ 与 $\Phi(x)$ 这两个光滑函数的乘积。
  transformers:
    says:
      en: GELU is a common activation in Transformer models.
      zh: GELU 是 Transformer 模型的常用选择。
    why:
      en: BERT, GPT and ViT use it in their feed-forward blocks.
      zh: BERT、GPT 和 ViT 的前馈网络都使用它。
  doubles:
    says:
      en: A two-piece Maxout unit has twice a ReLU unit's parameters.
      zh: 两分支 Maxout 神经元的参数量是 ReLU 神经元的两倍。
    why:
      en: Each piece has its own weights and bias.
      zh: 每个分支都有各自的权重和偏置。
  special-case:
    says:
      en: A ReLU unit is a special case of a two-piece Maxout.
      zh: ReLU 神经元是 Maxout 神经元的特例。
    why:
      en: Set one piece's weights and bias to 0.
      zh: 把一个分支的权重和偏置都取为 0 即可。
  self-normalizing:
    says:
      en: SELU aims to keep all layers' outputs near mean 0 and variance 1.
      zh: SELU 旨在使所有层的输出接近零均值、单位方差。
    why:
      en: Its constants make that a stable fixed point, given a suitable initialization.
      zh: 在合适的初始化下，它的常数使这一状态成为稳定的不动点。
myths:
  gelu-nonnegative:
    says:
      en: GELU never gives a negative output, whatever its input.
      zh: 无论输入取什么值，GELU 函数的输出都不可能为负。
    why:
      en: For $x < 0$, $x \Phi(x)$ is slightly negative.
      zh: $x < 0$ 时，$x \Phi(x)$ 是绝对值较小的负数。
  selu-learned:
    says:
      en: SELU's two constants are learned by gradient descent.
      zh: SELU 的两个常数是通过梯度下降学到的。
    why:
      en: They are derived mathematically and stay fixed.
      zh: 它们由数学推导得到，训练中固定不变。
  needs-bn:
    says:
      en: SELU must be paired with batch normalization to work.
      zh: SELU 必须与批归一化配合才能起作用。
    why:
      en: It is designed to do without batch normalization.
      zh: 它的设计目的正是不用批归一化。
    contradicts: self-normalizing
  maxout-saturates:
    says:
      en: A two-piece Maxout unit saturates at both ends.
      zh: 两分支 Maxout 神经元的输出在两端都趋于饱和。
    why:
      en: It is a maximum of linear functions, with no upper plateau.
      zh: 它是线性函数的最大值，没有上饱和区。
  gelu-cheaper:
    says:
      en: GELU is preferred for being cheaper to compute than ReLU.
      zh: GELU 受欢迎是因为计算量比 ReLU 小。
    why:
      en: It is dearer, since it needs $\Phi$ or an approximation to it.
      zh: 它要计算 $\Phi$ 或其近似，开销更大。
