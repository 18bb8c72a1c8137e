topic: 11.i3d
difficulty: 2
about:
  en: inflating a 2D network into I3D
  zh: 把 2D 网络膨胀为 I3D
facts:
  reuses-design:
    says:
      en: It reuses an image architecture, adding a time axis to the kernels.
      zh: 它沿用图像网络的结构，给卷积核增加时间维。
    why:
      en: Each 2D convolution or pooling becomes a 3D one.
      zh: 2D 的卷积和池化被换成对应的 3D 运算。
  pretrained:
    says:
      en: Weights learned on images can initialize the video network.
      zh: 在图像上学到的权重可以用来初始化视频网络。
    why:
      en: This is how I3D gains from pretraining on ImageNet.
      zh: I3D 由此得益于 ImageNet 上的预训练。
  divide:
    says:
      en: A 2D kernel is copied $K_t$ times along time and then divided by $K_t$.
      zh: 把 2D 卷积核沿时间复制 $K_t$ 份，再除以 $K_t$。
    why:
      en: The $K_t$ copies then add up to the original kernel.
      zh: 这样 $K_t$ 份之和恰好等于原卷积核。
  still-video:
    says:
      en: As initialized, it gives the 2D features on a still video, padding aside.
      zh: 不计填充，它起初对静止视频的响应与 2D 网络一致。
    why:
      en: On identical frames, the slices' responses add up to the 2D response.
      zh: 各帧相同时，各份副本的响应之和就是 2D 的响应。
myths:
  plain-copy:
    says:
      en: A kernel is copied along time, and its values are left as they are.
      zh: 卷积核沿时间复制多份，各份的数值保持原样。
    why:
      en: Without dividing by $K_t$, the responses would be $K_t$ times too large.
      zh: 不除以 $K_t$，响应就会变为原来的 $K_t$ 倍。
    contradicts:
    - divide
    - still-video
  stay-tied:
    says:
      en: The copies of a kernel are kept equal while training on video.
      zh: 在视频上训练时，卷积核的各份副本会保持相等。
    why:
      en: They start equal and then diverge, which is how motion is learned.
      zh: 各份只是初值相同，之后各自更新，才能学到运动。
  same-count:
    says:
      en: The inflated network has as many weights as the 2D network had.
      zh: 膨胀之后网络的权重数量与原来的 2D 网络相同。
    why:
      en: An inflated kernel has $K_t$ times as many weights.
      zh: 膨胀后卷积核的权重数是原来的 $K_t$ 倍。
    contradicts: [divide]
  dilation:
    says:
      en: Inflation widens a kernel by putting gaps between its entries.
      zh: 这里的膨胀是指在卷积核的元素之间插入空洞。
    why:
      en: That is dilated convolution. Inflation adds a time axis.
      zh: 那是空洞卷积；这里的膨胀是增加时间维。
    contradicts:
    - reuses-design
    - divide
  knows-direction:
    says:
      en: Before video training, an inflated kernel can tell a motion from its reverse.
      zh: 未经视频训练，膨胀的卷积核就能区分正放与倒放。
    why:
      en: Its slices are equal, so reversing the frames in its window changes nothing.
      zh: 各份副本相同，把窗口内的帧倒序，响应不变。
