topic: 12.features
difficulty: 1
tests:
- 12.features
- 12.saliency
- 12.gradient-ascent
given:
  case:
    one_of:
    - key: embed
      says:
        en: see in one plot whether the test images group by class
        zh: 在一张图中看出测试图像是否按类别聚集
      why:
        en: t-SNE places each image's feature vector on a plane.
        zh: t-SNE 把每张图像的特征向量映射到平面上。
    - key: occlude
      says:
        en: learn which region of one photograph decides its prediction, using output probabilities alone
        zh: 仅凭输出概率，找出某张照片中决定预测结果的区域
      why:
        en: Hide each region in turn, and watch the probability fall.
        zh: 依次遮住各个区域，观察概率下降多少。
    - key: ascend
      says:
        en: see what a unit responds to, with no data set at hand
        zh: 在没有数据集的情况下，看出某个神经元偏好什么模式
      why:
        en: Gradient ascent synthesizes an input that excites the unit.
        zh: 梯度上升可以合成出使该神经元强烈激活的输入。
    - key: patches
      says:
        en: find real examples of the pattern that one channel detects
        zh: 找出某个通道所检测模式的真实样例
      why:
        en: Run many images, and cut out the receptive fields of the largest activations.
        zh: 输入大量图像，截取激活值最大处对应的感受野。
parts:
  pick:
    kind: choice
    ask:
      en: You have a trained image classifier, and want to <<case.says>>. Which method suits this best?
      zh: 现有一个训练好的图像分类器，希望<<case.says>>。最合适的方法是哪一种？
    options:
      embed:
        en: t-SNE on the features
        zh: 对特征做 t-SNE 降维
      occlude:
        en: An occlusion map
        zh: 用遮挡法求显著性图
      ascend:
        en: Gradient ascent on an image
        zh: 对图像做梯度上升
      patches:
        en: Top-activating patches
        zh: 查看最大激活图像块
    answer: case.key
    solution: <<case.why>>
