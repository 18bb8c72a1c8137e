kernel-time-omitted:
  did:
    en: left out the kernel's temporal size
    zh: 漏乘了卷积核的时间尺寸
  why:
    en: A 3D kernel has $K_t$ slices, each with its own weights.
    zh: 3D 卷积核沿时间维有 $K_t$ 个二维核，各有自己的权重。
spatial-stride-in-time:
  did:
    en: used the spatial stride along time
    zh: 在时间维上用了空间步幅
  why:
    en: Each axis has its own kernel size, stride and padding.
    zh: 每个维度有各自的核尺寸、步幅和填充。
inflated-not-divided:
  did:
    en: copied the kernel without dividing
    zh: 复制卷积核后没有除以份数
  why:
    en: The $K_t$ copies add up, so each is divided by $K_t$.
    zh: $K_t$ 份副本的响应会相加，因此每份都要除以 $K_t$。
inflated-one-frame:
  did:
    en: used one frame of the window
    zh: 只用了窗口中的一帧
  why:
    en: A 3D convolution sums over the frames in its window.
    zh: 3D 卷积要对窗口内的各帧求和。
patch-time-ignored:
  did:
    en: ignored the patch's length in time
    zh: 忽略了时空块的时间长度
  why:
    en: A patch spans $t$ frames, so there are $T/t$ patches along time.
    zh: 每个时空块跨 $t$ 帧，时间方向上只有 $T/t$ 块。
patch-frames-omitted:
  did:
    en: counted one frame of the patch
    zh: 时空块只算了一帧
  why:
    en: The embedding takes in the pixels of all $t$ frames of a patch.
    zh: 嵌入层的输入是时空块内全部 $t$ 帧的像素。
video-patches-one-side:
  did:
    en: counted patches along one spatial side
    zh: 只数了一个空间方向上的块数
  why:
    en: With patches of side $p$, a frame has $H/p$ rows and $W/p$ columns of patches.
    zh: 块的边长为 $p$ 时，每帧有 $H/p$ 行、$W/p$ 列块。
flow-per-frame:
  did:
    en: counted one flow field for each frame
    zh: 按每帧一个光流场计算
  why:
    en: Flow lies between adjacent frames, so $T$ frames give $T - 1$ fields.
    zh: 光流定义在相邻两帧之间，$T$ 帧只有 $T - 1$ 个光流场。
flow-one-component:
  did:
    en: gave a flow field one channel
    zh: 把一个光流场当成了一个通道
  why:
    en: Each pixel's displacement has two components, $dx$ and $dy$.
    zh: 每个像素的位移有 $dx$、$dy$ 两个分量。
fusion-colours-omitted:
  did:
    en: gave each frame one channel
    zh: 把每帧当成了一个通道
  why:
    en: An RGB frame brings three channels.
    zh: 每帧 RGB 图像有三个通道。
non-local-within-frames:
  did:
    en: compared positions within each frame
    zh: 只比较了同一帧内的位置
  why:
    en: Each of the $THW$ positions is compared with all $THW$ of them.
    zh: $THW$ 个位置中的每一个都要与全部 $THW$ 个位置比较。
