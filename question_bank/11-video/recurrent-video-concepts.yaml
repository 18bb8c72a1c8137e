topic: 11.recurrent
difficulty: 2
about:
  en: recurrent models of video
  zh: 视频的循环模型
facts:
  division:
    says:
      en: A CNN can describe each moment, while an RNN links the moments in time.
      zh: 可由 CNN 描述各时刻，由 RNN 把它们联系起来。
    why:
      en: The CNN gives local features, and the RNN's state carries the longer history.
      zh: CNN 提取局部特征，RNN 的状态保存较长的历史。
  frozen:
    says:
      en: Freezing a pretrained CNN that feeds the RNN saves memory in training.
      zh: 冻结 RNN 前的预训练 CNN 可节省显存。
    why:
      en: The CNN's activations need not be kept for backpropagation.
      zh: 这样就不必为反向传播保存 CNN 的激活值。
  state-is-map:
    says:
      en: A recurrent convolutional layer's state is a feature map.
      zh: 循环卷积层的隐藏状态是一张特征图。
    why:
      en: Convolutions replace the matrix products, so the spatial layout is kept.
      zh: 卷积取代了矩阵乘法，空间结构得以保留。
  two-inputs:
    says:
      en: A recurrent convolutional layer convolves both input and state.
      zh: 循环卷积层对输入和上一时刻状态都做卷积。
    why:
      en: $H_t = \tanh(W_h * H_{t-1} + W_x * X_t)$.
      zh: $H_t = \tanh(W_h * H_{t-1} + W_x * X_t)$。
myths:
  flattens:
    says:
      en: A recurrent convolutional layer flattens each frame into a vector.
      zh: 循环卷积层会先把每一帧展平成一个向量。
    why:
      en: It works on feature maps, by convolution.
      zh: 它用卷积直接处理特征图。
    contradicts:
    - state-is-map
    - two-inputs
  parallel:
    says:
      en: A recurrent layer computes its states for the frames in parallel.
      zh: 循环层可以并行地算出各帧对应的隐藏状态。
    why:
      en: Each state needs the previous one, so the steps run in turn.
      zh: 每个状态都依赖前一个状态，只能依次计算。
  new-kernels:
    says:
      en: A recurrent convolutional layer learns new kernels for each time step.
      zh: 循环卷积层为每一个时间步分别学习一组卷积核。
    why:
      en: The same kernels are used at every step.
      zh: 各时间步使用同一组卷积核。
  fixed-window:
    says:
      en: An RNN's state is limited to a fixed number of recent frames.
      zh: RNN 状态所含的信息限于最近固定数量的帧。
    why:
      en: That describes a temporal convolution. The state can depend on the whole past.
      zh: 那是时间卷积的特点；RNN 的状态可以依赖此前的全部帧。
