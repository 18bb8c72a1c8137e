topic: 14.generalist
difficulty: 1
shows:
- task-differences
tests:
- task-differences
about:
  en: how vision tasks differ
  zh: 各种视觉任务之间的差异
facts:
  outputs-differ:
    says:
      en: The form of the output can differ from one task to another.
      zh: 各种视觉任务的输出在形式上不尽相同。
    why:
      en: A label, a set of boxes and a mask have different structures.
      zh: 类别标签、边界框集合和掩码的结构各不相同。
  granularity:
    says:
      en: Tasks range from whole images through regions to pixels.
      zh: 各任务的粒度从整图、区域到像素不等。
    why:
      en: Classification, detection and segmentation work at these three levels.
      zh: 分类、检测和分割分别对应这三种粒度。
  inputs-differ:
    says:
      en: The tasks differ in their inputs too, such as images and video.
      zh: 各种任务的输入也有差别，例如单张图像与视频。
    why:
      en: Modality and time scale vary from task to task.
      zh: 不同任务的模态和时间尺度各不相同。
  varying-length:
    says:
      en: The number of detected objects varies from image to image.
      zh: 检测任务输出的目标个数会因图像而异。
    why:
      en: Images contain different numbers of objects.
      zh: 不同图像中的物体个数不同。
myths:
  clip-does-all:
    says:
      en: CLIP's image embedding directly gives boxes and masks.
      zh: CLIP 的图像嵌入还能直接给出边界框和掩码。
    why:
      en: It is one vector for the whole image.
      zh: 它只是描述整张图像的一个向量。
  one-softmax:
    says:
      en: One softmax over classes can express each task's output.
      zh: 各任务的输出都能用一个类别分布来表示。
    why:
      en: It cannot express a position, an outline or a sentence.
      zh: 一个类别分布无法表示位置、轮廓或句子。
    contradicts:
    - outputs-differ
    - varying-length
  same-resolution:
    says:
      en: Segmentation needs no finer detail than classification.
      zh: 分割任务所需的空间细节并不比分类多。
    why:
      en: It labels each pixel, so its features have to keep positions.
      zh: 分割要给每个像素分类，特征必须保留位置信息。
    contradicts: granularity
  tracking-one-frame:
    says:
      en: Tracking, like detection, can treat each frame in isolation.
      zh: 跟踪与检测一样，可以孤立地处理每一帧。
    why:
      en: Tracking links an object across frames, on a longer time scale.
      zh: 跟踪要把同一物体在各帧间关联起来，时间尺度更长。
