topic: 12.features
difficulty: 1
about:
  en: visualizing a network's features
  zh: 网络特征的可视化
facts:
  semantic-neighbours:
    says:
      en: Neighbours in the last hidden layer tend to show similar objects.
      zh: 最后一个隐藏层上的近邻往往是同类物体。
    why:
      en: Deep features keep meaning and discard much of pose, colour and background.
      zh: 深层特征保留语义，舍弃了姿态、颜色和背景的许多差异。
  projection:
    says:
      en: PCA or t-SNE can turn long feature vectors into points on a plane.
      zh: PCA 或 t-SNE 可把高维特征变为平面上的点。
    why:
      en: Images of one class then tend to form a cluster.
      zh: 降维后，同类图像往往聚成一簇。
  grey-channel:
    says:
      en: One channel of a feature map can be shown as a grey image.
      zh: 特征图的一个通道可以显示为一张灰度图。
    why:
      en: A channel holds one number at each position.
      zh: 一个通道在每个位置上只有一个数值。
  top-patches:
    says:
      en: A unit's top-activating patches suggest what it detects.
      zh: 激活最强的图像块能提示神经元检测什么。
    why:
      en: What those patches have in common is the unit's pattern.
      zh: 这些图像块的共同点就是该神经元偏好的模式。
  heat-map:
    says:
      en: An attention heat map shows which regions get the most weight.
      zh: 注意力热力图显示哪些区域的权重最大。
    why:
      en: Bright regions are the ones that the model attends to.
      zh: 越亮的区域越受模型关注。
myths:
  pixel-neighbours:
    says:
      en: Neighbours in deep feature space are the closest images in pixels.
      zh: 深层特征空间中的近邻就是像素上最接近的图像。
    why:
      en: They can differ greatly in pixels while showing the same kind of object.
      zh: 它们的像素可能差别很大，但内容属于同类。
    contradicts: semantic-neighbours
  tsne-linear:
    says:
      en: t-SNE projects the features linearly, just as PCA does.
      zh: t-SNE 与 PCA 一样，对特征做的是线性投影。
    why:
      en: PCA is linear. t-SNE is a nonlinear embedding that keeps neighbours close.
      zh: PCA 是线性的；t-SNE 是保持近邻关系的非线性嵌入。
  tsne-labels:
    says:
      en: t-SNE needs the class labels to work out where points go.
      zh: t-SNE 需要类别标签才能算出各点的位置。
    why:
      en: It uses the features alone. Labels merely colour the plot.
      zh: 它只使用特征，标签仅用于给点着色。
  deep-rgb:
    says:
      en: A deep layer's filters can be viewed directly as RGB images.
      zh: 深层的卷积核可以直接当作 RGB 图像查看。
    why:
      en: That works for the first layer, whose input has three colour channels.
      zh: 只有第一层的输入是三个颜色通道，才能这样查看。
  deep-smaller:
    says:
      en: A deeper unit responds to a smaller patch of the input image.
      zh: 神经元越深，对应的输入图像块就越小。
    why:
      en: Receptive fields grow with depth.
      zh: 感受野随深度增加而变大。
