topic: 11.non-local
difficulty: 3
about:
  en: the non-local block (space-time self-attention)
  zh: 非局部模块（时空自注意力）
facts:
  pointwise:
    says:
      en: Its queries, keys and values come from $1 \times 1 \times 1$ convolutions.
      zh: 其查询、键和值都是由 $1 \times 1 \times 1$ 卷积得到的。
    why:
      en: Each is a linear map of the channels at one position.
      zh: 它们都是对单个位置上各通道的线性变换。
  global:
    says:
      en: One block lets a position draw on every position in the clip.
      zh: 一个模块就能让某位置利用切片中所有位置的信息。
    why:
      en: Each query is compared with the keys of the whole clip.
      zh: 每个查询都与整个切片的键作比较。
  residual:
    says:
      en: Its result is always added to its input by a residual link.
      zh: 其结果总是通过残差连接与模块输入相加。
    why:
      en: The shape is kept, so the block can be put into an existing 3D CNN.
      zh: 形状保持不变，因此可以插入已有的 3D CNN。
  quadratic:
    says:
      en: Doubling the frames gives its attention map four times the entries.
      zh: 帧数加倍，注意力矩阵的元素个数变为四倍。
    why:
      en: The map is $THW \times THW$.
      zh: 注意力矩阵的大小为 $THW \times THW$。
myths:
  same-frame:
    says:
      en: A position attends only to the positions in its own video frame.
      zh: 每个位置只关注与它同在一帧内的各个位置。
    why:
      en: It attends across both space and time.
      zh: 注意力同时跨越空间和时间。
    contradicts:
    - global
    - quadratic
  fixed-weights:
    says:
      en: Once trained, its attention weights are the same for any video.
      zh: 训练完成后，注意力权重对任何输入视频都是相同的。
    why:
      en: They are computed from the input's queries and keys.
      zh: 注意力权重由输入的查询和键算出，随视频而变。
  sequential:
    says:
      en: It visits the frames in turn, carrying on a hidden state.
      zh: 它按顺序逐帧处理，并把隐藏状态传给下一帧。
    why:
      en: That is an RNN. Attention handles the positions in parallel.
      zh: 那是 RNN 的做法；注意力并行处理各个位置。
  parameters-grow:
    says:
      en: Its number of learned parameters grows with the length of the clip.
      zh: 其可学习参数的数量随切片变长而增加。
    why:
      en: The learned projections depend on the numbers of channels alone.
      zh: 可学习的投影只与通道数有关。
