topic: 2.challenges
difficulty: 1
about: {en: the difficulties of image classification, zh: 图像分类面临的困难}
facts:
  gap:
    says:
      en: The semantic gap lies between pixel values and their meaning.
      zh: 语义鸿沟是指像素数值与图像含义之间的差距。
    why:
      en: A computer receives a grid of numbers, while a person sees a cat.
      zh: 计算机得到的是数字阵列，人看到的却是一只猫。
  viewpoint:
    says:
      en: A new viewpoint can change every pixel and keep the label.
      zh: 换个视角，像素值可能全变而标签不变。
    why:
      en: The same object projects onto different pixels.
      zh: 同一物体会投影到不同的像素上。
  similar:
    says:
      en: Images of different classes can look very much alike.
      zh: 不同类别的图像可能看起来十分相似。
    why:
      en: Two breeds of dog may differ in small details.
      zh: 例如两个犬种可能只在细节上有差别。
  occluded:
    says:
      en: Occlusion can leave just a small part of an object in view.
      zh: 遮挡可能使物体只露出很小一部分。
    why: {en: Other objects can occlude the rest., zh: 其余部分可能被别的物体遮挡。}
  context:
    says:
      en: The context around an object can mislead a classifier.
      zh: 物体周围的环境也可能误导分类器。
    why:
      en: Striped shadows can make a dog look like a tiger.
      zh: 例如条纹状的影子会使狗看起来像老虎。
myths:
  gap-accuracy:
    says:
      en: The semantic gap lies between training and test accuracy.
      zh: 语义鸿沟是指训练与测试准确率之间的差距。
    why:
      en: That is the generalization gap. The semantic gap separates numbers from meaning.
      zh: 那是泛化差距；语义鸿沟是数值与含义之间的差距。
    contradicts: gap
  resolution:
    says:
      en: A high enough resolution would remove the semantic gap.
      zh: 分辨率足够高就可以消除语义鸿沟。
    why:
      en: More pixels are more numbers, and carry no meaning of their own.
      zh: 像素再多也仍是数字，并不带有含义。
  closer:
    says:
      en: An image's closest match in pixel values must share its class.
      zh: 像素值最接近的两幅图像一定属于同一类。
    why:
      en: Background and lighting often matter more to the pixels than the class does.
      zh: 背景和光照对像素的影响往往超过类别本身。
    contradicts: [similar, viewpoint]
  lighting:
    says:
      en: An object's own colour fixes its RGB values in a photo.
      zh: 物体的固有颜色不变，拍到的 RGB 值就不变。
    why:
      en: A pixel records reflected light, which depends on the illumination.
      zh: 像素记录的是反射光，它随光照而变化。
  deformation:
    says:
      en: Deformation means that the target is hidden by something.
      zh: 形变是指目标物体被其他物体挡住。
    why:
      en: That is occlusion. Deformation is a change in the object's own shape.
      zh: 那是遮挡；形变是物体自身形状的改变。
    contradicts: occluded
