topic: 13.pretext
difficulty: 2
shows:
- pretext-tasks
tests:
- pretext-tasks
about:
  en: particular pretext tasks
  zh: 各种代理任务
facts:
  rotation-classes:
    says:
      en: Predicting a rotation by a multiple of 90° is a four-way classification.
      zh: 转角取 90° 的整数倍时，旋转预测是四分类。
    why:
      en: The classes are 0°, 90°, 180° and 270°.
      zh: 四个类别是 0°、90°、180° 和 270°。
  inpainting-target:
    says:
      en: Inpainting takes its target from the pixels that were removed.
      zh: 图像修复以被挖去的原始像素作为预测目标。
    why:
      en: The original image supplies the answer.
      zh: 原图本身就提供了答案。
  jigsaw-parts:
    says:
      en: A jigsaw task rewards knowing how an object's parts fit together.
      zh: 拼图任务促使网络学习物体各部件之间的空间关系。
    why:
      en: Putting patches back in order needs their spatial relations.
      zh: 要还原图像块的顺序，就得理解它们的空间关系。
  colour-semantics:
    says:
      en: Colouring a grey image rewards recognizing the things in it.
      zh: 给灰度图上色能促使网络识别图中的内容。
    why:
      en: To make grass green, the network has to recognize grass.
      zh: 要把草涂成绿色，先得认出那是草。
myths:
  rotation-textures:
    says:
      en: Rotation prediction works best on textures with no upright direction.
      zh: 旋转预测最适合没有固定朝向的纹理图像。
    why:
      en: Their rotation cannot be told, so there is little to learn from them.
      zh: 这类图像看不出旋转了多少，网络几乎学不到东西。
  rotation-invariant:
    says:
      en: Rotation prediction trains features to be invariant to rotation.
      zh: 用旋转预测训练出的特征，对图像的旋转保持不变。
    why:
      en: Invariant features could not tell the rotations apart.
      zh: 特征若对旋转不变，就无法区分各个角度。
  position-boxes:
    says:
      en: Predicting patches' relative position needs object boxes.
      zh: 预测两个图像块的相对位置需要物体的边界框标注。
    why:
      en: The patches are cut from a grid, so their positions are known.
      zh: 图像块是按网格截取的，其位置本来就已知。
  grey-data:
    says:
      en: Learning to colour needs a collection of photographs shot in grey.
      zh: 上色任务需要专门收集以黑白方式拍摄的照片。
    why:
      en: It needs colour photographs, from which the grey inputs are computed.
      zh: 它需要的是彩色照片，灰度输入由彩色照片转换得到。
