# Mistakes that come up in several chapters. A chapter's own are in its folder.
biases-omitted:
  did: {en: left out the biases, zh: 漏算了偏置}
  why:
    en: In a layer with biases, each set of weights that makes a sum has one bias too.
    zh: 在带偏置的层中，每组用于加权求和的权重都另有一个偏置。
biases-counted:
  did: {en: counted biases that were not asked for, zh: 多算了偏置}
  why:
    en: The question asks for the weights alone.
    zh: 题目只要求计算权重。
padded-one-side:
  did: {en: padded only one side, zh: 只在一侧填充}
  why:
    en: Padding $P$ goes on both sides, so the input grows by $2P$.
    zh: 两侧各填充 $P$，输入边长增加 $2P$。
plus-one-dropped:
  did: {en: dropped the +1 in the output size, zh: 输出尺寸漏了加 1}
  why:
    en: The quotient counts the window's moves. Its first position gives an output too.
    zh: 商只是窗口移动的次数，起始位置本身也产生一个输出。
input-channels-omitted:
  did: {en: left out the input channels, zh: 漏乘了输入通道数}
  why:
    en: A filter reaches through all $C_{\mathrm{in}}$ channels of its input.
    zh: 每个卷积核都覆盖输入的全部 $C_{\mathrm{in}}$ 个通道。
counted-values:
  did: {en: counted values instead of bytes, zh: 把数值个数当成了字节数}
  why:
    en: Multiply by the bytes per value, 4 in float32 and 2 in FP16.
    zh: 还要乘以每个数值的字节数：float32 为 4，FP16 为 2。
decimal-units:
  did: {en: converted with 1000 instead of 1024, zh: 按 1000 而不是 1024 换算}
  why:
    en: 1 KiB is $2^{10}$ bytes and 1 MiB is $2^{20}$ bytes.
    zh: 1 KiB 是 $2^{10}$ 字节，1 MiB 是 $2^{20}$ 字节。
batch-omitted:
  did: {en: left out the batch size, zh: 漏乘了批量大小}
  why:
    en: Every sample in the batch has activations of its own.
    zh: 批量中的每个样本都有各自的激活值。
root-omitted:
  did: {en: left out the square root, zh: 漏了开平方}
  why:
    en: The quantity under the root is made of squares, and the root brings it back to scale.
    zh: 根号下是平方量，开平方后才回到原来的量级。
sample-variance:
  did: {en: divided the variance by one less than the count, zh: 求方差时除以了个数减一}
  why:
    en: Normalization layers divide by the number of values itself.
    zh: 归一化层求方差时直接除以数值的个数。
scale-shift-skipped:
  did: {en: skipped the scale and shift, zh: 漏了缩放和平移}
  why:
    en: The output is $\gamma \hat{x} + \beta$, not the normalized value $\hat{x}$.
    zh: 输出是 $\gamma \hat{x} + \beta$，而不是归一化后的 $\hat{x}$。
stepped-uphill:
  did: {en: stepped along the gradient, zh: 沿梯度正方向更新}
  why:
    en: The gradient points uphill, so the step is subtracted.
    zh: 梯度指向上升方向，更新时应当减去。
tanh-derivative-omitted:
  did: {en: left out the derivative of tanh, zh: 漏乘了 tanh 的导数}
  why:
    en: Going back through $\tanh z$ multiplies the gradient by $1 - \tanh^2 z$.
    zh: 梯度反向通过 $\tanh z$ 时要乘以 $1 - \tanh^2 z$。
log-base-ten:
  did: {en: took the logarithm to base 10, zh: 用了以 10 为底的对数}
  why:
    en: The logarithm is the natural one, the calculator's ln key.
    zh: 这里是自然对数，应使用计算器的 ln 键。
