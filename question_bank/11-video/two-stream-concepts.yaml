topic: 11.two-stream
difficulty: 1
about:
  en: optical flow and two-stream networks
  zh: 光流与双流网络
facts:
  displacement:
    says:
      en: Optical flow says how each pixel moves between two frames.
      zh: 光流描述各像素在两帧之间如何移动。
    why:
      en: It is a field of displacements $(dx, dy)$.
      zh: 光流是由位移 $(dx, dy)$ 构成的场。
  one-frame:
    says:
      en: The spatial stream needs only one RGB frame as its input.
      zh: 空间流只需要一帧 RGB 图像作为输入。
    why:
      en: 'Its job is appearance: the objects and the scene.'
      zh: 空间流负责外观，即物体和场景。
  stacked-flow:
    says:
      en: The temporal stream takes a stack of optical flow fields.
      zh: 时间流以堆叠起来的多帧光流作为输入。
    why:
      en: The flow of several pairs of frames is stacked as channels.
      zh: 多对相邻帧的光流沿通道维堆叠。
  scores-added:
    says:
      en: The two streams' class scores can be fused by a weighted sum.
      zh: 两条流的类别得分可通过加权求和来融合。
    why:
      en: Each stream classifies on its own, and they meet at the end.
      zh: 两条流各自分类，最后才融合。
  camera:
    says:
      en: A moving camera produces optical flow even in a static scene.
      zh: 即使场景静止，相机移动也会产生光流。
    why:
      en: Flow measures motion in the image, whatever its cause.
      zh: 光流度量的是图像上的运动，不论起因是什么。
myths:
  difference:
    says:
      en: Optical flow is the difference of two frames' pixel values.
      zh: 光流就是相邻两帧的像素值相减所得的差。
    why:
      en: It records displacement, not a change of brightness.
      zh: 光流记录的是位移，而不是亮度的变化。
    contradicts: displacement
  shared:
    says:
      en: The two streams share their convolution weights, layer for layer.
      zh: 两条流的网络逐层共享同一组卷积权重。
    why:
      en: Their inputs differ in kind, and each has weights of its own.
      zh: 两条流的输入性质不同，各有自己的权重。
  direction:
    says:
      en: One stream reads the video forwards and the other backwards.
      zh: 一条流正向读入视频，另一条流反向读入。
    why:
      en: That is a bidirectional RNN. The streams handle appearance and motion.
      zh: 那是双向 RNN；双流分别处理外观和运动。
    contradicts:
    - stacked-flow
    - one-frame
  annotated:
    says:
      en: Optical flow has to be annotated by people before training.
      zh: 光流需要在训练前由人工逐帧标注。
    why:
      en: An algorithm computes it from adjacent frames.
      zh: 光流由算法根据相邻帧计算得到。
  needs-3d:
    says:
      en: The temporal stream must be built from 3D convolutions.
      zh: 其中的时间流必须用 3D 卷积层来搭建。
    why:
      en: The classic one is a 2D CNN whose input channels are flow fields.
      zh: 经典的时间流是以光流为输入通道的 2D CNN。
