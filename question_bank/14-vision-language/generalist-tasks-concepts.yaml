topic: 14.generalist
difficulty: 2
shows:
- generalist-design
tests:
- generalist-design
about:
  en: building one model for many vision tasks
  zh: 用一个模型完成多种视觉任务
facts:
  captions-too:
    says:
      en: One token decoder can output captions and detections.
      zh: 同一个词元解码器能兼做图像描述和目标检测。
    why:
      en: Words and coordinates can share a vocabulary.
      zh: 词和坐标可以放在同一个词表中。
  bins:
    says:
      en: With coordinates as tokens, the number of bins limits their precision.
      zh: 用词元表示坐标时，其精度受离散区间个数的限制。
    why:
      en: Coordinates that fall in one bin get the same token.
      zh: 落在同一区间内的坐标对应同一个词元。
  boxes-as-tokens:
    says:
      en: A box can be output as tokens, by quantizing its coordinates.
      zh: 把坐标离散化后，边界框可作为词元输出。
    why:
      en: Pix2Seq writes each object as coordinate tokens and a class token.
      zh: Pix2Seq 把每个物体写成坐标词元和类别词元。
  shared-decoder:
    says:
      en: One decoder can handle many tasks, given a prompt or queries.
      zh: 借助提示或查询，共享解码器可服务多种任务。
    why:
      en: The prompt or the queries say which output is wanted.
      zh: 提示或查询指明了需要哪种输出。
myths:
  separate-backbones:
    says:
      en: Each task has to have a separately trained image encoder.
      zh: 每种任务都要配有一个单独训练好的图像编码器。
    why:
      en: Sharing one encoder is the usual starting point.
      zh: 共用一个编码器正是通常的出发点。
    contradicts: shared-decoder
  fixed-count:
    says:
      en: A model that outputs tokens must report a fixed number of objects.
      zh: 以词元形式输出时，检出的物体个数必须固定。
    why:
      en: The sequence can have whatever length is needed, and ends with an end token.
      zh: 序列可长可短，以结束词元收尾。
  every-annotation:
    says:
      en: Each training image has to be annotated for each of the tasks.
      zh: 每张训练图像都要带有各种任务的标注。
    why:
      en: Data sets for different tasks can be mixed in training.
      zh: 不同任务的数据集可以混合训练。
  task-losses:
    says:
      en: With token outputs, each task still needs its own kind of loss.
      zh: 统一输出词元后，各任务仍要用不同种类的损失。
    why:
      en: One cross-entropy on the next token can serve them together.
      zh: 对下一个词元的交叉熵可以通用于各任务。
