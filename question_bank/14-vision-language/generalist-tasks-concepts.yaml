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
      zh: 同一个 token 解码器能输出图像描述和检测结果。
    why:
      en: Words and coordinates can share a vocabulary.
      zh: 词和坐标可以放在同一个词表中。
  bins:
    says:
      en: With coordinates as tokens, the number of bins limits their precision.
      zh: 用 token 表示坐标时，精度受离散区间数的限制。
    why:
      en: Coordinates that fall in one bin get the same token.
      zh: 落在同一区间内的坐标对应同一个 token。
  boxes-as-tokens:
    says:
      en: A box can be output as tokens, by quantizing its coordinates.
      zh: 把坐标离散化后，边界框可作为 token 输出。
    why:
      en: Pix2Seq writes each object as coordinate tokens and a class token.
      zh: Pix2Seq 把每个物体写成坐标 token 和类别 token。
  shared-decoder:
    says:
      en: One decoder can serve several tasks, given a prompt or queries.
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
      en: A model that outputs tokens reports a fixed number of objects.
      zh: 以 token 形式输出时，物体的个数是固定的。
    why:
      en: The sequence can have whatever length is needed, and ends with an end token.
      zh: 序列可长可短，以结束 token 收尾。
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
      zh: 统一输出 token 后，各任务仍要用不同种类的损失。
    why:
      en: One cross-entropy on the next token can serve them together.
      zh: 对下一个 token 的交叉熵可以通用于各任务。
