title: {en: Deep Learning, zh: 深度学习}
languages: [en, zh]

terms:
  layer: {en: Layer, zh: 层}
  filters: {en: Outputs, zh: 输出通道/单元数}
  kernel: {en: Kernel, zh: 核尺寸}
  stride: {en: Stride, zh: 步幅}
  pad: {en: Padding, zh: 填充}
  conv: {en: Conv, zh: 卷积}
  pool: {en: Max pool, zh: 最大池化}
  fc: {en: FC, zh: 全连接}

chapters:
  1:
    title: {en: Introduction, zh: 导论}
    topics:
      1.vision-tasks:
        title: {en: Vision tasks, zh: 计算机视觉任务}
        kinds: [choice]
      1.image-tensor:
        title: {en: Images as tensors, zh: 图像表示}
        kinds: [calculation]
      1.data-driven:
        title: {en: The data-driven approach, zh: 数据驱动方法}
        kinds: [choice]
  2:
    title: {en: Linear classifiers, zh: 线性分类器}
    topics:
      2.challenges:
        title: {en: The semantic gap, zh: 语义鸿沟}
        kinds: [choice]
      2.knn:
        title: {en: k-nearest neighbours, zh: K近邻}
        kinds: [calculation, choice]
      2.linear-scores:
        title: {en: Linear class scores, zh: 线性分类器}
        kinds: [calculation]
      2.linear-views:
        title: {en: Views and limits of linear classifiers, zh: 线性不可分}
        kinds: [choice]
      2.svm-loss:
        title: {en: Multiclass SVM loss, zh: SVM损失}
        kinds: [calculation, choice]
      2.softmax-loss:
        title: {en: Softmax and cross-entropy, zh: 交叉熵损失}
        kinds: [calculation, symbolic, choice]
  3:
    title: {en: Regularization and optimization, zh: 正则化与优化}
    topics:
      3.regularization:
        title: {en: Regularization, zh: 正则化}
        kinds: [calculation, choice]
      3.implicit-regularizers:
        title: {en: Implicit regularizers, zh: 隐式正则化}
        kinds: [choice]
      3.gradient-descent:
        title: {en: Gradient descent and SGD, zh: 梯度下降与随机梯度下降}
        kinds: [calculation]
      3.gradient-check:
        title: {en: Gradient checks, zh: 梯度检查}
        kinds: [calculation, choice]
      3.sgd-problems:
        title: {en: Saddle points and curvature, zh: 鞍点}
        kinds: [choice, short]
      3.momentum:
        title: {en: Momentum, zh: 动量}
        kinds: [calculation, choice]
      3.adagrad:
        title: {en: AdaGrad, zh: AdaGrad}
        kinds: [calculation, choice]
      3.rmsprop:
        title: {en: RMSProp, zh: RMSProp}
        kinds: [calculation, choice]
      3.adam:
        title: {en: Adam and bias correction, zh: Adam与偏置修正}
        kinds: [calculation, short]
      3.adamw:
        title: {en: AdamW and weight decay, zh: 权重衰减}
        kinds: [calculation, choice]
      3.lr-schedule:
        title: {en: Learning-rate schedules, zh: 学习率衰减}
        kinds: [calculation, choice]
  4:
    title: {en: Neural networks and backpropagation, zh: 神经网络与反向传播}
    topics:
      4.mlp:
        title: {en: Multilayer networks, zh: 神经网络}
        kinds: [calculation, short]
      4.sigmoid-tanh:
        title: {en: Sigmoid and tanh, zh: Sigmoid与tanh激活函数}
        kinds: [calculation, symbolic, choice]
      4.relu-family:
        title: {en: ReLU and its variants, zh: ReLU及变体}
        kinds: [calculation, choice]
      4.other-activations:
        title: {en: 'SELU, Maxout and GELU', zh: SELU、Maxout与GELU}
        kinds: [calculation, choice]
      4.comp-graph:
        title: {en: Computational graphs, zh: 计算图}
        kinds: [calculation, symbolic, drawing]
        starred: true
      4.gate-patterns:
        title: {en: Gradient flow through gates, zh: 梯度流}
        kinds: [calculation, choice]
        starred: true
      4.jacobian:
        title: {en: Jacobians, zh: 雅可比矩阵}
        kinds: [calculation, choice]
      4.matmul-backprop:
        title: {en: Gradients of a matrix product, zh: 矩阵乘法梯度}
        kinds: [calculation, symbolic]
        starred: true
  5:
    title: {en: Convolutional networks, zh: 卷积神经网络}
    topics:
      5.conv-vs-fc:
        title: {en: Convolutional and fully connected layers, zh: 全连接与卷积}
        kinds: [choice, short]
      5.conv-compute:
        title: {en: Computing a convolution, zh: 互相关}
        kinds: [calculation]
      5.conv-shape:
        title: {en: 'Output size, padding and stride', zh: 输出尺寸、填充与步幅}
        kinds: [calculation, symbolic]
      5.conv-params:
        title: {en: Parameters of a convolution, zh: 卷积层参数量}
        kinds: [calculation, symbolic]
        starred: true
      5.conv-macs:
        title: {en: Cost of a convolution, zh: 卷积计算量}
        kinds: [calculation]
      5.receptive-field:
        title: {en: Receptive fields, zh: 感受野}
        kinds: [calculation, symbolic]
        starred: true
      5.pooling:
        title: {en: Pooling, zh: 池化}
        kinds: [calculation, choice]
      5.cnn-pattern:
        title: {en: The layout of a CNN, zh: 网络结构}
        kinds: [choice]
      5.conv-1x1:
        title: {en: 1×1 convolutions, zh: 1×1卷积}
        kinds: [calculation, choice]
      5.conv-variants:
        title: {en: Variants of convolution, zh: 卷积的变体}
        kinds: [calculation, choice]
  6:
    title: {en: CNN architectures, zh: 卷积神经网络架构}
    topics:
      6.batchnorm:
        title: {en: Batch normalization, zh: 批归一化}
        kinds: [calculation, symbolic, short]
        starred: true
      6.bn-running:
        title: {en: Running statistics, zh: 滑动平均}
        kinds: [calculation, choice]
        starred: true
      6.norm-axes:
        title: {en: 'Layer, instance and group normalization', zh: 层、实例与组归一化}
        kinds: [calculation, choice, short]
        starred: true
      6.layernorm:
        title: {en: Layer normalization, zh: 层归一化}
        kinds: [calculation, short]
        starred: true
      6.alexnet:
        title: {en: AlexNet and ZFNet, zh: AlexNet与ZFNet}
        kinds: [calculation, choice]
      6.vgg:
        title: {en: VGG, zh: VGG}
        kinds: [calculation, short]
      6.param-count:
        title: {en: Parameters of a network, zh: 网络参数量}
        kinds: [calculation]
        starred: true
      6.memory:
        title: {en: Memory, zh: 显存}
        kinds: [calculation]
        starred: true
      6.inception:
        title: {en: GoogLeNet, zh: GoogLeNet}
        kinds: [calculation, choice]
      6.resnet:
        title: {en: Residual networks, zh: 残差网络}
        kinds: [choice, short, symbolic]
      6.bottleneck:
        title: {en: Bottleneck blocks, zh: 瓶颈结构}
        kinds: [calculation, choice]
      6.transfer:
        title: {en: Transfer learning, zh: 迁移学习}
        kinds: [choice]
  7:
    title: {en: Training networks, zh: 训练神经网络}
    topics:
      7.init-scale:
        title: {en: Preprocessing and the scale of weights, zh: 数据预处理与权重初始化}
        kinds: [choice]
      7.xavier-kaiming:
        title: {en: Xavier and Kaiming initialization, zh: Xavier与Kaiming初始化}
        kinds: [calculation, symbolic, choice]
      7.early-stop:
        title: {en: Early stopping and ensembles, zh: 早停与模型集成}
        kinds: [choice]
      7.dropout:
        title: {en: Dropout, zh: 暂退法}
        kinds: [calculation, choice, short]
      7.random-regularizers:
        title: {en: Stochastic depth and augmentation, zh: 随机深度与数据增强}
        kinds: [choice]
      7.hyperparams:
        title: {en: Choosing hyperparameters, zh: 超参数选择}
        kinds: [calculation, choice]
      7.curves:
        title: {en: Learning curves, zh: 学习曲线}
        kinds: [choice]
  8:
    title: {en: Recurrent networks, zh: 循环神经网络}
    topics:
      8.sequence-types:
        title: {en: Sequence tasks, zh: 序列任务}
        kinds: [choice]
      8.rnn-step:
        title: {en: The RNN step, zh: 隐藏状态}
        kinds: [calculation, drawing, short]
        starred: true
      8.rnn-params:
        title: {en: Parameters of recurrent layers, zh: 循环层参数量}
        kinds: [calculation, symbolic]
        starred: true
      8.generation:
        title: {en: Generation and captioning, zh: 字符预测与图像描述}
        kinds: [choice]
      8.bptt:
        title: {en: Backpropagation through time, zh: 时间反向传播}
        kinds: [calculation, symbolic]
        starred: true
      8.vanishing:
        title: {en: Vanishing and exploding gradients, zh: 梯度消失与爆炸}
        kinds: [calculation, choice, short]
        starred: true
      8.clipping:
        title: {en: Gradient clipping, zh: 梯度裁剪}
        kinds: [calculation]
      8.lstm-step:
        title: {en: The LSTM step, zh: 遗忘门、输入门与输出门}
        kinds: [calculation, symbolic]
        starred: true
      8.lstm-diagram:
        title: {en: The LSTM diagram, zh: LSTM结构图}
        kinds: [drawing]
        starred: true
      8.lstm-gradient:
        title: {en: Gradient flow in the LSTM, zh: LSTM梯度流}
        kinds: [calculation, short]
        starred: true
      8.rnn-variants:
        title: {en: 'GRU, deep and bidirectional RNNs', zh: 门控循环单元与双向RNN}
        kinds: [calculation, choice, short]
        starred: true
      8.seq2seq:
        title: {en: Encoder-decoder models, zh: 编码器-解码器}
        kinds: [choice, short]
        starred: true
      8.evolution:
        title: {en: How RNNs evolved, zh: RNN的演化}
        kinds: [short, choice]
        starred: true
  9:
    title: {en: Attention and the Transformer, zh: 注意力机制与Transformer}
    topics:
      9.attention-basic:
        title: {en: Attention, zh: 注意力机制}
        kinds: [calculation, choice]
      9.bahdanau:
        title: {en: Bahdanau attention, zh: Bahdanau注意力}
        kinds: [calculation, short]
      9.attention-types:
        title: {en: Types of attention, zh: 注意力类型}
        kinds: [choice]
      9.scaled-dot-product:
        title: {en: Scaled dot-product self-attention, zh: 缩放点积与自注意力}
        kinds: [calculation, symbolic, short]
        starred: true
      9.permutation:
        title: {en: Permutation equivariance, zh: 置换等变性}
        kinds: [choice, short]
      9.multi-head:
        title: {en: Multi-head attention, zh: 多头注意力}
        kinds: [calculation, choice]
        starred: true
      9.positional-encoding:
        title: {en: Positional encoding, zh: 位置编码}
        kinds: [calculation, choice]
        starred: true
      9.ffn-addnorm:
        title: {en: The encoder layer, zh: 编码器与前馈网络}
        kinds: [calculation, short]
        starred: true
      9.decoder:
        title: {en: Masking and the decoder, zh: 掩码与解码器}
        kinds: [calculation, short]
        starred: true
      9.complexity:
        title: {en: The cost of attention, zh: 复杂度}
        kinds: [calculation, symbolic, choice]
        starred: true
      9.transformer-params:
        title: {en: Parameters of the Transformer, zh: Transformer参数量}
        kinds: [calculation]
        starred: true
      9.transformer-diagram:
        title: {en: The Transformer diagram, zh: Transformer结构图}
        kinds: [drawing]
        starred: true
      9.vit:
        title: {en: Vision Transformers, zh: ViT}
        kinds: [calculation, choice]
  10:
    title: {en: Detection and segmentation, zh: 目标检测与图像分割}
    topics:
      10.semantic-seg:
        title: {en: Semantic segmentation, zh: 语义分割}
        kinds: [choice, short]
      10.upsampling:
        title: {en: Upsampling, zh: 上采样}
        kinds: [calculation, choice]
      10.proposals:
        title: {en: Region proposals, zh: 候选区域}
        kinds: [choice]
      10.rcnn-family:
        title: {en: The R-CNN family, zh: R-CNN系列}
        kinds: [choice, short]
      10.roi-pool:
        title: {en: RoI pooling, zh: RoI池化}
        kinds: [calculation, choice]
      10.roi-align:
        title: {en: RoI Align, zh: RoI Align}
        kinds: [calculation, choice]
      10.rpn:
        title: {en: Anchors and the RPN, zh: 锚框}
        kinds: [calculation, choice]
      10.iou:
        title: {en: IoU and NMS, zh: 交并比}
        kinds: [calculation]
      10.mask-rcnn:
        title: {en: Instance segmentation, zh: 实例分割}
        kinds: [choice]
  11:
    title: {en: Video understanding, zh: 视频理解}
    topics:
      11.clips:
        title: {en: Video clips, zh: 视频切片}
        kinds: [choice]
      11.fusion:
        title: {en: Early and late fusion, zh: 早期与晚期融合}
        kinds: [choice]
      11.conv3d:
        title: {en: 3D convolution, zh: 3D卷积}
        kinds: [choice, calculation]
      11.two-stream:
        title: {en: Optical flow and two-stream networks, zh: 光流与双流网络}
        kinds: [choice]
      11.recurrent:
        title: {en: Recurrent convolutional networks, zh: 循环卷积网络}
        kinds: [choice]
      11.non-local:
        title: {en: Space-time self-attention, zh: 时空自注意力}
        kinds: [choice]
      11.i3d:
        title: {en: I3D, zh: I3D}
        kinds: [choice, calculation]
      11.video-transformer:
        title: {en: Video Transformers, zh: 时空词元}
        kinds: [choice, calculation]
  12:
    title: {en: Visualization, zh: 可视化}
    topics:
      12.features:
        title: {en: Visualizing features, zh: 特征可视化}
        kinds: [choice]
      12.saliency:
        title: {en: Saliency, zh: 显著性}
        kinds: [choice]
      12.guided-backprop:
        title: {en: Guided backpropagation, zh: 引导反向传播}
        kinds: [choice]
      12.gradient-ascent:
        title: {en: Gradient ascent, zh: 梯度上升}
        kinds: [choice]
      12.adversarial:
        title: {en: Adversarial examples, zh: 对抗样本}
        kinds: [choice]
      12.deepdream:
        title: {en: DeepDream, zh: DeepDream}
        kinds: [choice]
      12.gram:
        title: {en: Gram matrices, zh: Gram矩阵}
        kinds: [choice, calculation]
      12.style-transfer:
        title: {en: Style transfer, zh: 风格迁移}
        kinds: [choice]
  13:
    title: {en: Self-supervised learning, zh: 自监督学习}
    topics:
      13.pretext:
        title: {en: Pretext tasks, zh: 代理任务}
        kinds: [choice]
      13.evaluation:
        title: {en: Evaluating representations, zh: 自监督学习的评价}
        kinds: [choice]
      13.infonce:
        title: {en: Contrastive learning, zh: 对比学习}
        kinds: [choice, calculation]
      13.simclr:
        title: {en: SimCLR, zh: SimCLR}
        kinds: [choice]
      13.moco-dino:
        title: {en: MoCo and DINO, zh: MoCo与DINO}
        kinds: [choice]
  14:
    title: {en: Vision-language models, zh: 视觉-语言模型}
    topics:
      14.pretraining:
        title: {en: Kinds of pretraining, zh: 预训练}
        kinds: [choice]
      14.clip:
        title: {en: CLIP, zh: CLIP}
        kinds: [choice, calculation]
      14.clip-variants:
        title: {en: Variants of CLIP, zh: CLIP改进}
        kinds: [choice]
      14.generalist:
        title: {en: Generalist vision models, zh: 通用视觉模型}
        kinds: [choice]
