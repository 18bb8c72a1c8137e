mlp-output-layer-omitted:
  did: {en: left out the output layer, zh: 漏算了输出层}
  why: {en: The last layer has weights and biases too., zh: 最后一层同样有权重和偏置。}
layer-order-reversed:
  did: {en: multiplied the matrices in the wrong order, zh: 矩阵相乘的顺序反了}
  why:
    en: Matrix products do not commute, so the order of the factors matters.
    zh: 矩阵乘法不满足交换律，因子的顺序不能颠倒。
inner-bias-not-transformed:
  did:
    en: added the first bias without passing it through the second layer
    zh: 第一层的偏置没有经过第二层的变换
  why:
    en: The second layer multiplies all of the first layer's output, its bias included.
    zh: 第二层作用于第一层的整个输出，包括其中的偏置。
hidden-relu-skipped:
  did: {en: did not apply the ReLU, zh: 没有应用 ReLU}
  why: {en: ReLU replaces each negative value with 0., zh: ReLU 把每个负值置为 0。}
dead-unit-passes-gradient:
  did: {en: let the gradient through an inactive ReLU, zh: 让梯度通过了未激活的 ReLU}
  why:
    en: Where a ReLU's input is negative, its local gradient is 0.
    zh: ReLU 的输入为负时，局部梯度为 0。
relu-mask-from-gradient:
  did:
    en: chose the local gradient by the sign of the upstream one
    zh: 按上游梯度的符号选取了局部梯度
  why:
    en: The sign of the forward input sets the local gradient, whatever the upstream gradient's sign.
    zh: 局部梯度取决于前向输入的符号，与上游梯度的符号无关。
sigmoid-slope-from-input:
  did:
    en: put the input into the sigmoid's derivative formula
    zh: 把输入代入了 sigmoid 的导数公式
  why:
    en: The derivative is $\sigma(1 - \sigma)$, in terms of the output $\sigma$.
    zh: 导数是 $\sigma(1 - \sigma)$，其中的 $\sigma$ 是输出值。
tanh-slope-unsquared:
  did: {en: did not square tanh in its derivative, zh: tanh 的导数中漏了平方}
  why: {en: The derivative is $1 - \tanh^2 x$., zh: 导数是 $1 - \tanh^2 x$。}
sigmoid-exponent-sign:
  did:
    en: lost the minus sign in the sigmoid's exponent
    zh: 漏了 sigmoid 指数上的负号
  why:
    en: The sigmoid is $1 / (1 + e^{-x})$, which rises with $x$.
    zh: Sigmoid 是 $1 / (1 + e^{-x})$，随 $x$ 增大而增大。
upstream-factor-forgotten:
  did:
    en: gave the local gradient without the upstream one
    zh: 只算了局部梯度，漏乘上游梯度
  why:
    en: By the chain rule, the downstream gradient is the local one times the upstream one.
    zh: 由链式法则，下游梯度等于局部梯度乘以上游梯度。
inner-derivative-forgotten:
  did: {en: left out the derivative of the inner function, zh: 漏乘了内层函数的导数}
  why:
    en: The chain rule has one factor for each operation on the path.
    zh: 路径上的每个运算都在链式法则中贡献一个因子。
reciprocal-minus-lost:
  did:
    en: lost the minus sign in the derivative of a reciprocal
    zh: 倒数求导时漏了负号
  why: {en: The derivative of $1/a$ is $-1/a^2$., zh: $1/a$ 的导数是 $-1/a^2$。}
fork-branch-missed:
  did:
    en: followed only one branch of a value that is used more than once
    zh: 变量被多次使用，却只算了一条支路
  why:
    en: The gradients from all the branches are added.
    zh: 各条支路传回的梯度要相加。
multiplier-own-input:
  did:
    en: scaled the gradient by the same input instead of the other
    zh: 乘法门误乘了自身的输入
  why:
    en: In a product, the local gradient of each factor is the other factor.
    zh: 乘积中，每个因子的局部梯度是另一个因子。
max-gradient-to-both:
  did: {en: sent the gradient to both inputs of a max, zh: 把梯度传给了 max 的两个输入}
  why:
    en: Only the larger input affects the output, so the other gets 0.
    zh: 只有较大的输入影响输出，另一个的梯度为 0。
adder-splits-gradient:
  did:
    en: split the gradient between the inputs of a sum
    zh: 把梯度平分给了加法门的输入
  why:
    en: Each input of a sum gets the whole upstream gradient.
    zh: 加法门的每个输入都得到完整的上游梯度。
leaky-slope-hundredth:
  did: {en: used a slope of 0.01, zh: 把斜率取成了 0.01}
  why:
    en: The question states the slope for negative inputs.
    zh: 负半轴的斜率以题目所给为准。
elu-minus-one-lost:
  did: {en: lost the −1 in ELU, zh: 漏了 ELU 中的 −1}
  why:
    en: For a negative input, ELU is $\alpha (e^x - 1)$, which is negative.
    zh: 输入为负时，ELU 为 $\alpha (e^x - 1)$，是负数。
prelu-positive-inputs-counted:
  did:
    en: let positive inputs contribute to the slope's gradient
    zh: 求斜率的梯度时计入了正输入
  why: {en: The slope acts only on negative inputs., zh: 斜率只作用于负的输入。}
gelu-density-for-cdf:
  did:
    en: used the normal density in place of its distribution function
    zh: 把正态分布的密度当成了分布函数
  why:
    en: GELU is $x \Phi(x)$, where $\Phi$ is the cumulative probability.
    zh: GELU 是 $x \Phi(x)$，其中 $\Phi$ 是累积概率。
selu-scale-dropped:
  did: {en: left out SELU's scale, zh: 漏乘了 SELU 的缩放系数}
  why:
    en: SELU multiplies both of ELU's branches by $\lambda$.
    zh: SELU 对 ELU 的两段都乘以 $\lambda$。
maxout-one-piece:
  did:
    en: counted only one of Maxout's linear pieces
    zh: 只算了 Maxout 的一个线性分支
  why:
    en: Each piece has weights and a bias of its own.
    zh: 每个分支都有各自的权重和偏置。
jacobian-transposed:
  did: {en: swapped the Jacobian's rows and columns, zh: 雅可比矩阵的行列颠倒了}
  why:
    en: Here each row belongs to an output, and each column to an input.
    zh: 本题中每行对应一个输出，每列对应一个输入。
jacobian-batch-once:
  did:
    en: counted the batch on one side of the Jacobian only
    zh: 雅可比矩阵只有一维计入了批量
  why:
    en: Both the rows and the columns run over all the samples.
    zh: 行和列都要遍历全部样本。
backward-transpose-missing:
  did: {en: left out a transpose in the backward pass, zh: 反向传播时漏了转置}
  why:
    en: For $Y = XW$ with upstream gradient $G$, the gradients are $G W^\top$ and $X^\top G$.
    zh: 对 $Y = XW$，上游梯度为 $G$ 时，两个梯度是 $G W^\top$ 和 $X^\top G$。
bias-gradient-wrong-axis:
  did:
    en: summed the bias gradient along the wrong axis
    zh: 偏置的梯度沿错误的维度求和
  why:
    en: A bias is shared by the samples, so its gradient sums down each column, over the samples.
    zh: 偏置由各样本共用，其梯度要对样本求和，即把每一列的元素相加。
weight-gradient-one-sample:
  did: {en: used only one sample for a weight's gradient, zh: 权重的梯度只用了一个样本}
  why:
    en: Every sample uses the weight, so their contributions are added.
    zh: 每个样本都用到该权重，各样本的贡献要相加。
