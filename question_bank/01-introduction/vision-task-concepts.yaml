topic: 1.vision-tasks
difficulty: 1
shows: [1.vision-tasks, task-differences]
about: {en: computer vision tasks, zh: 计算机视觉任务}
facts:
  one-label:
    says:
      en: Image classification gives only one label to the whole image.
      zh: 图像分类只为整幅图像给出一个类别标签。
    why:
      en: It says what the image shows, and nothing about where.
      zh: 它回答图像“是什么”，不给出位置。
  boxes:
    says:
      en: Object detection gives a class label and a box for each object.
      zh: 目标检测为每个物体给出类别和边界框。
    why:
      en: Detection answers both what and where.
      zh: 检测同时回答“是什么”和“在哪里”。
  per-pixel:
    says:
      en: Semantic segmentation assigns a class to every pixel.
      zh: 语义分割为所有像素分别指定类别。
    why:
      en: Its output is a map of labels as large as the image.
      zh: 其输出是与图像同样大小的标签图。
  varying-count:
    says:
      en: A detector's number of results can vary from image to image.
      zh: 目标检测输出的结果个数可以随图像不同而变化。
    why: {en: Images hold different numbers of objects., zh: 不同图像所含的物体数量不同。}
  depth:
    says:
      en: Estimating depth from photographs is a task of 3D vision.
      zh: 由照片估计场景深度属于三维视觉任务。
    why:
      en: It recovers the geometry that was lost in projecting the scene onto an image.
      zh: 它恢复的是场景投影成图像时丢失的几何信息。
  generates:
    says:
      en: A generative model can produce images that it never saw in training.
      zh: 生成模型能够产生训练集中没有出现过的图像。
    why:
      en: It learns the distribution of the images and draws new samples from it.
      zh: 它学习图像的分布，再从中采样得到新图像。
myths:
  locates:
    says:
      en: Image classification also tells where the object is.
      zh: 图像分类还会给出物体所在的位置。
    why:
      en: It gives a label alone. Finding positions is detection.
      zh: 分类只给出标签，定位属于目标检测。
    contradicts: one-label
  instances:
    says:
      en: Semantic segmentation gives two touching cars different labels.
      zh: 语义分割会给两辆相邻的汽车标上不同的标签。
    why:
      en: Both are labelled as car. Telling them apart is instance segmentation.
      zh: 二者都被标为“汽车”，区分个体属于实例分割。
  outlines:
    says:
      en: Object detection traces the pixel outline of every object.
      zh: 目标检测能够给出所有物体的像素级轮廓。
    why:
      en: It gives boxes. Outlines come from segmentation.
      zh: 检测给出的是边界框，轮廓由分割得到。
    contradicts: boxes
  one-object:
    says:
      en: A detector can report only one object of each class in an image.
      zh: 目标检测在一幅图像中每类只能给出一个物体。
    why:
      en: It reports a box for each object, including several of one class.
      zh: 检测为每个物体给出一个框，同类物体可以有多个。
    contradicts: [varying-count, boxes]
  retrieves:
    says:
      en: A generative model works by looking up a stored training image.
      zh: 生成模型通过检索已存储的训练图像来工作。
    why:
      en: It samples from a learned distribution and needs no store of images.
      zh: 它从学到的分布中采样，不需要存储图像。
    contradicts: generates
  box-labels:
    says:
      en: Semantic segmentation's output is a list of labelled boxes.
      zh: 语义分割的输出是一组带标签的边界框。
    why:
      en: That is detection's output. Segmentation labels the pixels.
      zh: 这是目标检测的输出；分割标注的是像素。
    contradicts: [per-pixel, boxes]
