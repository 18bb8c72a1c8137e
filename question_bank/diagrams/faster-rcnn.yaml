title: {en: Faster R-CNN, zh: Faster R-CNN}
size: [456, 124]
box: [70, 24]

types:
  image: {name: {en: Image, zh: 图像}, role: value, shape: text}
  backbone: {name: {en: Backbone CNN, zh: 骨干网络}, rivals: [dense], fill: light}
  rpn: {name: {en: Region proposal network, zh: 区域建议网络}, rivals: [search], fill: mid}
  roi: {name: {en: RoI pooling, zh: RoI 池化}, fill: mid}
  dense: {name: {en: FC layers, zh: 全连接层}, fill: light}
  classifier: {name: {en: Classifier, zh: 分类器}}
  regressor: {name: {en: Box regressor, zh: 边界框回归}, rivals: [classifier]}
  search: {name: {en: Selective search, zh: 选择性搜索}, fill: mid}
decoys: [search]

nodes:
  image: {type: image, at: [16, 84], size: [34, 16]}
  backbone: {type: backbone, at: [86, 84]}
  rpn: {type: rpn, at: [172, 24], size: [108, 24]}
  roi: {type: roi, at: [244, 84], size: [60, 24]}
  dense: {type: dense, at: [318, 84], size: [52, 24]}
  classifier: {type: classifier, at: [416, 60], accept: [dense]}
  regressor: {type: regressor, at: [416, 108], accept: [dense]}

rubric:
  - id: backbone
    name: {en: The first stage after the image, zh: 图像之后的第一级}
    text:
      en: One CNN pass gives the shared features.
      zh: 整幅图像经过一次 CNN，得到共享特征。
    edges: [image -> backbone]
  - id: proposals
    name: {en: The upper box and its input, zh: 上方的方框及其输入}
    text:
      en: The RPN proposes boxes from the shared features.
      zh: 区域建议网络根据共享特征生成候选框。
    edges: [backbone -> rpn y=24]
  - id: roi
    name:
      en: The box that the proposals enter, and its inputs
      zh: 候选框所进入的方框及其输入
    text:
      en: RoI pooling crops each proposal from the shared features.
      zh: RoI 池化从共享特征中截取每个候选区域。
    edges:
      - {path: backbone -> roi, note: {text: {en: features, zh: 特征图}, at: [166, 92]}}
      - {path: rpn -> roi x=244, note: {text: {en: proposals, zh: 候选框}, at: [249, 48], anchor: start}}
  - id: heads
    name: {en: The two outputs on the right, zh: 右侧的两个输出}
    text:
      en: Each region gets a class and a refined box.
      zh: 每个区域得到类别和修正后的边界框。
    edges: [roi -> dense, dense -> classifier x=360 y=60, dense -> regressor x=360 y=108]

errors:
  dense-backbone:
    item: backbone
    retype: {backbone: dense}
    text:
      en: FC layers read the image and lose its layout. The backbone is a CNN.
      zh: 图像直接送入全连接层，丢失了空间结构，骨干网络应为 CNN。
  searched:
    item: proposals
    retype: {rpn: search}
    text:
      en: Selective search makes the proposals. Faster R-CNN learns them with an RPN.
      zh: 候选框由选择性搜索产生，而 Faster R-CNN 用区域建议网络学习候选框。
  no-features:
    item: roi
    remove: [backbone -> roi]
    text:
      en: RoI pooling gets boxes, but no features to crop.
      zh: RoI 池化只得到了候选框，没有可供截取的特征图。
  two-classifiers:
    item: heads
    retype: {regressor: classifier}
    text:
      en: Both outputs classify. One should refine the box.
      zh: 两个输出都是分类器，其中一个应为边界框回归。

reasons:
  backbone:
    en: One pass over the image gives the features that both stages share.
    zh: 整幅图像只计算一次，得到两个阶段共享的特征。
  rpn:
    en: It reads the shared features and gives the proposals, in place of selective search.
    zh: 它读取共享特征并给出候选框，取代了选择性搜索。
  roi:
    en: It crops each proposal from the features, to one fixed size.
    zh: 它从特征图中截取每个候选区域，并变为固定大小。
  dense:
    en: They turn each region's fixed-size features into one vector for both outputs.
    zh: 它把每个区域固定大小的特征变为一个向量，供两个输出使用。
  classifier:
    en: Each region gets two outputs, a refined box and a class.
    zh: 每个区域有两个输出：修正后的边界框和类别。
  regressor:
    en: Each region gets two outputs, a class and a refined box.
    zh: 每个区域有两个输出：类别和修正后的边界框。
