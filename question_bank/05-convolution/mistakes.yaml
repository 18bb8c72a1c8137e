kernel-flipped:
  did:
    en: flipped the kernel
    zh: 翻转了卷积核
  why:
    en: 'A conv layer computes a cross-correlation: the kernel lies on the window as it is written.'
    zh: 卷积层计算的是互相关，卷积核按原样与窗口对应相乘。
conv-bias-not-added:
  did:
    en: did not add the bias to the output
    zh: 输出没有加偏置
  why:
    en: The filter's bias is added to each of its outputs.
    zh: 卷积核的每个输出都要加上它的偏置。
  credit: 0.5
conv-bias-added-per-channel:
  did:
    en: added the bias once for each input channel
    zh: 每个输入通道都加了一次偏置
  why:
    en: The bias is added once, after the channels are summed.
    zh: 各通道求和之后，偏置只加一次。
  credit: 0.5
bias-per-input-channel:
  did:
    en: used one bias for each input channel
    zh: 每个输入通道都算了一次偏置
  why:
    en: A filter has one bias, however many channels it reads.
    zh: 无论输入有多少个通道，每个卷积核都只有一个偏置。
one-bias-per-layer:
  did:
    en: counted one bias for the whole layer
    zh: 整层只算了一个偏置
  why:
    en: Each filter has a bias of its own.
    zh: 每个卷积核都有各自的偏置。
conv-channels-averaged:
  did:
    en: averaged over the input channels
    zh: 对输入通道取了平均
  why:
    en: The channels' products are added, with no division.
    zh: 各通道的乘积直接相加，不取平均。
window-stride-ignored:
  did:
    en: moved the window by 1 instead of the stride
    zh: 窗口按步幅 1 移动
  why:
    en: The window moves $S$ places between neighbouring outputs.
    zh: 相邻两个输出对应的窗口相隔 $S$ 格。
conv-padding-ignored:
  did:
    en: ignored the padding
    zh: 忽略了填充
  why:
    en: The window slides over the padded input.
    zh: 窗口是在填充后的输入上滑动的。
conv-size-rounded-up:
  did:
    en: rounded the output size up
    zh: 输出尺寸向上取整了
  why:
    en: A window that would overhang the edge gives no output.
    zh: 超出边界的窗口不产生输出。
conv-channels-kept:
  did:
    en: kept the input's number of channels
    zh: 输出沿用了输入的通道数
  why:
    en: A conv layer has one output channel for each filter.
    zh: 卷积层的输出通道数等于卷积核的个数。
conv-weight-axes-swapped:
  did:
    en: swapped the input and output channels
    zh: 把输入通道和输出通道写反了
  why:
    en: The first axis counts the filters, and the second the channels that each one reads.
    zh: 第一维是卷积核的个数，第二维是每个卷积核覆盖的通道数。
conv-weights-per-position:
  did:
    en: made a conv layer's parameters grow with the number of positions
    zh: 认为卷积层的参数量随输出位置数增加
  why:
    en: All positions share the same filters.
    zh: 所有位置共享同一组卷积核。
kernel-side-not-squared:
  did:
    en: used $K$ in place of $K^2$
    zh: 把 $K^2$ 算成了 $K$
  why:
    en: A $K \times K$ kernel has $K^2$ weights for each channel.
    zh: $K \times K$ 的卷积核在每个通道上有 $K^2$ 个权重。
macs-at-input-size:
  did:
    en: used the input's size for the cost
    zh: 计算量按输入尺寸计算
  why:
    en: A filter is applied once for each output position.
    zh: 卷积核在每个输出位置上计算一次。
macs-doubled:
  did:
    en: counted multiplications and additions apart
    zh: 把乘法和加法分开计数
  why:
    en: A multiplication with its addition is one MAC.
    zh: 一次乘法连同一次加法记为 1 次乘加。
  credit: 0.5
macs-positions-omitted:
  did:
    en: left out the number of output positions
    zh: 漏乘了输出位置数
  why:
    en: Each weight of a convolution is used at all $H' \cdot W'$ positions.
    zh: 卷积的每个权重在 $H' \cdot W'$ 个位置上都要使用。
scaled-one-side-only:
  did:
    en: scaled by the side instead of the area
    zh: 按边长而不是面积换算
  why:
    en: The height and the width both change, so the factor is squared.
    zh: 高和宽同时改变，倍数要平方。
scaled-one-channel-count:
  did:
    en: scaled only one of the two channel counts
    zh: 只换算了一侧的通道数
  why:
    en: A conv layer's weights and cost are both proportional to $C_{\mathrm{in}} \cdot C_{\mathrm{out}}$.
    zh: 卷积层的权重个数和计算量都与 $C_{\mathrm{in}} \cdot C_{\mathrm{out}}$ 成正比。
field-own-stride-included:
  did:
    en: included a layer's own stride
    zh: 把本层的步幅也乘了进去
  why:
    en: A layer's stride spaces its outputs, so it widens only the fields of later layers.
    zh: 本层的步幅决定其输出的间隔，只影响后续各层的感受野。
field-strides-ignored:
  did:
    en: ignored the strides in the receptive field
    zh: 计算感受野时忽略了步幅
  why:
    en: Each $K - 1$ is multiplied by the product of the earlier strides.
    zh: 每层的 $K - 1$ 都要乘以此前各层步幅之积。
field-pools-ignored:
  did:
    en: left pooling out of the receptive field
    zh: 计算感受野时漏了池化层
  why:
    en: A pooling layer has a window and a stride, and counts as a convolution does.
    zh: 池化层同样有窗口和步幅，计算方法与卷积层相同。
field-last-stride-only:
  did:
    en: used only the previous layer's stride
    zh: 只乘了前一层的步幅
  why:
    en: The strides of all the earlier layers multiply.
    zh: 此前所有层的步幅都要连乘。
field-wrong-reference:
  did:
    en: measured the receptive field on the wrong layer
    zh: 感受野的参照层弄错了
  why:
    en: Only the layers between the unit and the reference map count.
    zh: 只应计入该单元与参照特征图之间的各层。
field-kernels-added:
  did:
    en: added whole kernel sizes
    zh: 直接累加了卷积核尺寸
  why:
    en: Neighbouring windows overlap, so at stride 1 a layer adds $K - 1$, not $K$.
    zh: 相邻窗口互相重叠，步幅为 1 时每层只增加 $K - 1$，而不是 $K$。
field-start-omitted:
  did:
    en: started the receptive field from 0
    zh: 感受野从 0 开始累加
  why:
    en: An input pixel covers itself, so $l_0 = 1$.
    zh: 输入像素的感受野是它自身，即 $l_0 = 1$。
wrong-line-not-mended:
  did:
    en: kept the result of the faulty working
    zh: 沿用了错误过程的结果
  why:
    en: The faulty line, and any that depends on it, must be worked again.
    zh: 出错的一行以及用到它的各行都要重新计算。
pool-kinds-swapped:
  did:
    en: confused max and average pooling
    zh: 混淆了最大池化与平均池化
  why:
    en: Max pooling uses a window's largest input; average pooling uses all its inputs equally.
    zh: 最大池化只用窗口内最大的输入，平均池化对各输入一视同仁。
pool-not-divided:
  did:
    en: did not divide by the number of values pooled
    zh: 没有除以参与池化的数值个数
  why:
    en: In a mean of $n$ values, each has the weight $1/n$.
    zh: 对 $n$ 个数取平均时，每个数的权重是 $1/n$。
relu-given-parameters:
  did:
    en: gave ReLU parameters
    zh: 认为 ReLU 有参数
  why:
    en: ReLU is the fixed function $\max(0, x)$.
    zh: ReLU 是固定的函数 $\max(0, x)$。
fc-layers-not-counted:
  did:
    en: left out the FC layers
    zh: 漏算了全连接层
  why:
    en: Fully connected layers have weights too.
    zh: 全连接层同样有权重。
pool-changed-channels:
  did:
    en: changed the channels in pooling
    zh: 池化时改变了通道数
  why:
    en: Pooling works on each channel alone and keeps their number.
    zh: 池化对各通道分别进行，通道数不变。
groups-divided-twice:
  did:
    en: divided by the square of the number of groups
    zh: 除以了组数的平方
  why:
    en: Each group has $1/g^2$ of the weights, but there are $g$ groups.
    zh: 每组的权重是原来的 $1/g^2$，但共有 $g$ 组。
pointwise-step-omitted:
  did:
    en: left out the $1 \times 1$ step
    zh: 漏了 $1 \times 1$ 卷积这一步
  why:
    en: The depthwise step does not mix channels; a $1 \times 1$ convolution follows to do that.
    zh: 逐通道卷积不混合通道，其后还需要 $1 \times 1$ 卷积。
dilated-span-too-wide:
  did:
    en: took the dilated span as $dK$
    zh: 把空洞卷积的跨度算成了 $dK$
  why:
    en: $K$ taps have $K - 1$ gaps between them, so they span $d(K - 1) + 1$.
    zh: $K$ 个采样点之间有 $K - 1$ 个间隔，跨度为 $d(K - 1) + 1$。
dilation-ignored:
  did:
    en: ignored the dilation
    zh: 忽略了空洞率
  why:
    en: Dilation spreads the taps, so the kernel covers more of its input.
    zh: 空洞使采样点分散，卷积核覆盖的范围更大。
dilation-gaps-counted:
  did:
    en: counted weights for the gaps of a dilated kernel
    zh: 把空洞位置也算成了权重
  why:
    en: Dilation spreads the same $K^2$ taps and adds none.
    zh: 空洞卷积只是分散原有的 $K^2$ 个采样点，并不增加权重。
transposed-steps-miscounted:
  did:
    en: used $HS$ in place of $(H - 1)S$
    zh: 把 $(H - 1)S$ 算成了 $HS$
  why:
    en: $H$ stamps have $H - 1$ steps between them.
    zh: $H$ 个位置之间只有 $H - 1$ 步。
