topic: 5.receptive-field
shows: [5.receptive-field, receptive-field-rule]
about:
  en: the theoretical receptive field of a unit in a CNN
  zh: CNN 中单元的理论感受野
facts:
  previous:
    says:
      en: On the previous layer, an ordinary conv unit's field is its kernel size.
      zh: 普通卷积单元相对于前一层的感受野等于核尺寸。
    why:
      en: The unit reads one window of that layer.
      zh: 该单元只读取前一层的一个窗口。
  linear:
    says:
      en: In a stack of identical stride-1 layers, it grows linearly with depth.
      zh: 堆叠步幅为 1 的相同卷积层时，它随深度线性增长。
    why:
      en: Each layer adds $K - 1$.
      zh: 每层增加 $K - 1$。
  own-stride:
    says:
      en: It never depends on the stride of the unit's own layer.
      zh: 它与该单元所在层的步幅完全无关。
    why:
      en: The stride spaces the layer's windows without widening them.
      zh: 步幅改变的是窗口的间隔，而不是窗口的大小。
  early-stride:
    says:
      en: Among $3 \times 3$ layers, a stride of 2 widens it more if used earlier.
      zh: 堆叠 $3 \times 3$ 卷积时，步幅为 2 的层越靠前，它越大。
    why:
      en: The stride multiplies the growth from each layer after it.
      zh: 其后每一层的增量都要乘以该步幅。
  channels:
    says:
      en: It stays the same size when the layers are given more filters.
      zh: 给各层增加卷积核的个数，它的大小保持不变。
    why:
      en: It depends on kernel sizes and strides.
      zh: 感受野取决于核尺寸和步幅。
myths:
  padding:
    says:
      en: It grows wider when the layers are given more zero padding.
      zh: 给各层增加零填充的宽度，它随之变大。
    why:
      en: Padding changes how many outputs there are, not the span of each.
      zh: 填充改变的是输出的个数，而不是每个输出覆盖的范围。
  multiplies:
    says:
      en: In a stack of stride-1 layers, its side is the kernel sizes' product.
      zh: 堆叠步幅为 1 的卷积层时，感受野的边长是各核尺寸之积。
    why:
      en: The windows overlap, so each layer adds $K - 1$.
      zh: 窗口互相重叠，每层只增加 $K - 1$。
    contradicts: linear
  pools:
    says:
      en: It is widened only by conv layers, as pooling has no weights.
      zh: 池化层没有权重，故只有卷积层能扩大它。
    why:
      en: A pooling window also gathers several inputs.
      zh: 池化窗口同样汇集多个输入。
  stride-shrinks:
    says:
      en: A larger stride makes the fields of later layers smaller.
      zh: 增大步幅会使其后各层的感受野变小。
    why:
      en: The maps shrink, but each step on them spans more input pixels.
      zh: 变小的是特征图，其上的一步对应更多的输入像素。
    contradicts: [own-stride, early-stride]
  order:
    says:
      en: It always stays the same when layers with different strides swap places.
      zh: 交换步幅不同的各层的先后次序，它总是不变。
    why:
      en: A stride scales the growth of the layers after it, so order matters.
      zh: 步幅只放大其后各层的增量，故与次序有关。
    contradicts: early-stride
