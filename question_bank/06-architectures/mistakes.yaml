flattened-channels-only:
  did:
    en: fed only the channels to the fully connected layer
    zh: 展平时漏乘了高和宽
  why:
    en: Flattening a feature map gives $C \cdot H \cdot W$ inputs.
    zh: 特征图展平后有 $C \cdot H \cdot W$ 个输入。
normalized-rows:
  did:
    en: took the statistics within each sample (row)
    zh: 按样本（行）求了统计量
  why:
    en: Batch normalization takes one mean and variance per feature, down the batch.
    zh: 批归一化对每个特征（列）在整个批量上求均值和方差。
layernorm-down-the-batch:
  did:
    en: took layer normalization's statistics down the columns
    zh: 层归一化按列求了统计量
  why:
    en: Layer normalization uses the features of one sample or token.
    zh: 层归一化在单个样本（或词元）的各特征上求统计量。
bn-one-image-only:
  did:
    en: took the statistics from one image
    zh: 只用一幅图像求了统计量
  why:
    en: After a convolution, BN pools a channel over all images and positions.
    zh: 卷积之后的 BN 对一个通道在所有图像、所有位置上求统计量。
bn-momentum-swapped:
  did:
    en: swapped $m$ and $1 - m$ in the running average
    zh: 滑动平均中 $m$ 与 $1 - m$ 用反了
  why:
    en: Here $m$ weights the new batch, and $1 - m$ the old value.
    zh: 这里 $m$ 是新批量的权重，$1 - m$ 是旧值的权重。
bn-batch-values-at-test:
  did:
    en: used a batch's statistics in test mode
    zh: 测试时用了批量的统计量
  why:
    en: In test mode BN uses the running mean and variance.
    zh: 测试模式下，BN 使用滑动平均的均值和方差。
bn-old-value-not-decayed:
  did:
    en: did not shrink the old running value
    zh: 旧的滑动平均值没有衰减
  why:
    en: Each update multiplies the old value by $1 - m$.
    zh: 每次更新都要把旧值乘以 $1 - m$。
bn-running-values-counted:
  did:
    en: counted the running statistics as learnable
    zh: 把滑动平均统计量算作了可学习参数
  why:
    en: Only $\gamma$ and $\beta$ are learned; the running values are averages.
    zh: 只有 $\gamma$ 和 $\beta$ 是学习得到的，滑动平均值由统计得到。
bn-parameters-omitted:
  did:
    en: left out BN's parameters
    zh: 漏算了 BN 的参数
  why:
    en: BN learns a $\gamma$ and a $\beta$ for each channel.
    zh: BN 对每个通道学习一个 $\gamma$ 和一个 $\beta$。
bn-mean-not-folded:
  did:
    en: left the mean out of the folded bias
    zh: 合并后的偏置漏了均值项
  why:
    en: BN subtracts the mean before scaling, and that constant belongs in the bias.
    zh: BN 先减均值再缩放，这一常数项应并入偏置。
norm-gamma-not-squared:
  did:
    en: scaled the variance by $\gamma$
    zh: 方差只乘了 $\gamma$
  why:
    en: Scaling values by $\gamma$ scales their variance by $\gamma^2$.
    zh: 数值乘以 $\gamma$，方差变为 $\gamma^2$ 倍。
norm-epsilon-dropped:
  did:
    en: left out $\epsilon$
    zh: 漏了 $\epsilon$
  why:
    en: The layer divides by $\sqrt{\sigma^2 + \epsilon}$.
    zh: 该层除以的是 $\sqrt{\sigma^2 + \epsilon}$。
bn-and-ln-swapped:
  did:
    en: swapped batch and layer normalization
    zh: 混淆了批归一化与层归一化
  why:
    en: BN has statistics for each feature or channel, and LN for each sample.
    zh: BN 对每个特征（通道）求统计量，LN 对每个样本求统计量。
groups-read-as-size:
  did:
    en: read $G$ as the size of a group
    zh: 把 $G$ 当成了每组的通道数
  why:
    en: $G$ is the number of groups, each of $C/G$ channels.
    zh: $G$ 是组数，每组有 $C/G$ 个通道。
norm-samples-shared:
  did:
    en: shared the statistics between samples
    zh: 让不同样本共用了统计量
  why:
    en: Instance and group normalization treat each sample alone.
    zh: 实例归一化和组归一化对每个样本单独处理。
norm-pooled-whole-sample:
  did:
    en: pooled all the values of the sample
    zh: 对整个样本的全部数值求了统计量
  why:
    en: Here each group, channel or token has its own mean and variance.
    zh: 这里每组（或每个通道、每个词元）都有各自的均值和方差。
layernorm-input-change-kept:
  did:
    en: carried the input's scale and shift to the output
    zh: 把输入的缩放和平移带到了输出
  why:
    en: Normalizing removes a common shift and a positive scale. A negative scale only flips the signs.
    zh: 归一化会消去整体的平移和正的缩放；负的缩放只改变符号。
pool-given-parameters:
  did:
    en: gave pooling parameters
    zh: 认为池化层有参数
  why:
    en: Pooling is a fixed function, with nothing to learn.
    zh: 池化是固定的运算，没有可学习的参数。
one-bias-for-the-head:
  did:
    en: counted one bias for all the classes
    zh: 所有类别只算了一个偏置
  why:
    en: Each output unit has a bias of its own.
    zh: 每个输出单元都有各自的偏置。
global-pool-skipped:
  did:
    en: flattened the map instead of pooling it
    zh: 把全局平均池化当成了展平
  why:
    en: Global average pooling leaves one value for each channel.
    zh: 全局平均池化后，每个通道只剩一个值。
old-head-counted:
  did:
    en: counted the old classifier
    zh: 算成了原来的分类层
  why:
    en: The new layer has one output for each of the new classes.
    zh: 新的分类层对每个新类别各有一个输出。
stack-counted-once:
  did:
    en: counted a stack of layers as one layer
    zh: 把堆叠的多层只算作一层
  why:
    en: Each layer of the stack has its own weights.
    zh: 堆叠的每一层都有各自的权重。
memory-wrong-precision:
  did:
    en: used the bytes of the other number format
    zh: 用错了数值格式的字节数
  why:
    en: A value takes 4 bytes in float32 and 2 in FP16.
    zh: 每个数值在 float32 下占 4 字节，在 FP16 下占 2 字节。
memory-gradients-omitted:
  did:
    en: left out the gradients
    zh: 漏算了梯度
  why:
    en: A gradient takes as much memory as the tensor it belongs to.
    zh: 梯度与对应的张量占用同样多的显存。
memory-one-adam-moment:
  did:
    en: counted one moment for Adam
    zh: Adam 只算了一个矩
  why:
    en: Adam keeps both $m$ and $v$ for each parameter.
    zh: Adam 为每个参数保存 $m$ 和 $v$ 两个值。
memory-weights-not-reserved:
  did:
    en: left no room for the parameters
    zh: 没有扣除参数占用的显存
  why:
    en: The parameters and their training state take memory whatever the batch size.
    zh: 无论批量多大，参数及其训练状态都要占用显存。
memory-pool-outputs-omitted:
  did:
    en: left out the pooling outputs
    zh: 漏算了池化层的输出
  why:
    en: Pooling has no parameters, but its output takes memory.
    zh: 池化层没有参数，但其输出同样占用显存。
inception-pool-branch-lost:
  did:
    en: left out the pooling branch's channels
    zh: 漏了池化分支的通道
  why:
    en: The pooling branch is joined to the output like the others.
    zh: 池化分支与其他分支一样要拼接到输出中。
inception-reduction-free:
  did:
    en: left out the cost of the $1 \times 1$ reduction
    zh: 漏算了 $1 \times 1$ 降维的开销
  why:
    en: The reduction is a convolution too, with a cost of its own.
    zh: 降维本身也是卷积，同样有开销。
reduced-width-not-used:
  did:
    en: ran the convolution after the reduction on the full width
    zh: 降维之后的卷积仍按降维前的通道数计算
  why:
    en: It works on the channels that the $1 \times 1$ layer has narrowed.
    zh: 它处理的是经 $1 \times 1$ 卷积压缩后的通道。
bottleneck-last-layer-omitted:
  did:
    en: left out the last $1 \times 1$ layer
    zh: 漏了最后的 $1 \times 1$ 卷积
  why:
    en: A second $1 \times 1$ layer restores the width, so that the skip can be added.
    zh: 还需要一个 $1 \times 1$ 卷积恢复通道数，才能与跳跃连接相加。
residual-skip-omitted:
  did:
    en: left out the skip connection
    zh: 漏了跳跃连接
  why:
    en: The block outputs $F(x) + x$, so its derivative is $F'(x) + 1$.
    zh: 残差块的输出是 $F(x) + x$，导数为 $F'(x) + 1$。
residual-factors-added:
  did:
    en: added the blocks' derivatives
    zh: 把各块的导数相加了
  why:
    en: Blocks in a row multiply their derivatives, by the chain rule.
    zh: 按链式法则，串联各块的导数应当相乘。
