topic: 9.attention-types
difficulty: 1
about:
  en: the types of attention used in vision
  zh: 视觉中的各类注意力
facts:
  channel-what:
    says:
      en: Channel attention decides what to attend to.
      zh: 通道注意力回答“关注什么”的问题。
    why:
      en: Each channel detects one kind of feature.
      zh: 每个通道检测一类特征。
  spatial-where:
    says:
      en: Spatial attention assigns every location a weight of its own.
      zh: 空间注意力为每个位置分配各自的权重。
    why:
      en: It decides where to look.
      zh: 它回答“关注哪里”的问题。
  temporal-when:
    says:
      en: Temporal attention picks out the important frames of a video.
      zh: 时间注意力用于挑出视频中较为重要的帧。
    why:
      en: It decides when to attend.
      zh: 它回答“何时关注”的问题。
  branch:
    says:
      en: SKNet uses branch attention to weight kernels of different sizes.
      zh: SKNet 用分支注意力为不同尺寸的卷积核加权。
    why:
      en: Its parallel branches have different receptive fields, and it chooses among them.
      zh: 它的各并行分支感受野不同，由注意力在其间选择。
  combined:
    says:
      en: Channel and spatial attention can be applied one after the other.
      zh: 通道注意力与空间注意力可以先后串联使用。
    why:
      en: One module can first choose what, and then where.
      zh: 同一模块可以先选择“什么”，再选择“哪里”。
myths:
  channel-where:
    says:
      en: Channel attention decides where to attend.
      zh: 通道注意力回答“关注哪里”的问题。
    why:
      en: It weights whole channels. Spatial attention decides where.
      zh: 它为整个通道加权；回答“哪里”的是空间注意力。
    contradicts: [channel-what, spatial-where]
  spatial-maps:
    says:
      en: Spatial attention gives each feature map one weight.
      zh: 空间注意力为每张特征图分配一个权重。
    why:
      en: That is channel attention. Spatial attention weights locations.
      zh: 那是通道注意力；空间注意力为各位置加权。
    contradicts: spatial-where
  temporal-regions:
    says:
      en: Temporal attention picks out the important regions of a still image.
      zh: 时间注意力用于挑出静态图像中的重要区域。
    why:
      en: It weights moments in a sequence. Regions are for spatial attention.
      zh: 它为序列中的各时刻加权；挑选区域的是空间注意力。
    contradicts: temporal-when
  sknet-frames:
    says:
      en: SKNet uses temporal attention to weight the frames of a clip.
      zh: SKNet 用时间注意力为视频片段的各帧加权。
    why:
      en: SKNet weights parallel convolution branches.
      zh: SKNet 是为并行的卷积分支加权。
    contradicts: branch
  channel-removes:
    says:
      en: Channel attention outputs fewer channels than it receives.
      zh: 通道注意力模块输出的通道数少于输入的通道数。
    why:
      en: It rescales the channels, and keeps the shape.
      zh: 它只对各通道重新加权，形状不变。
