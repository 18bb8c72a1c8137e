topic: 11.clips
difficulty: 1
about:
  en: classifying videos
  zh: 视频分类
facts:
  time-axis:
    says:
      en: A colour video is a tensor with four axes, one of which is time.
      zh: 彩色视频是一个四维张量，其中一维是时间。
    why:
      en: Its shape is $T \times 3 \times H \times W$.
      zh: 其形状为 $T \times 3 \times H \times W$。
  clips-save-memory:
    says:
      en: Training uses short clips because raw videos are too large.
      zh: 原始视频数据量太大，因此用短切片训练。
    why:
      en: A few frames at low resolution fit in memory where a whole video does not.
      zh: 整段视频放不进显存，少量低分辨率的帧则可以。
  strong-baseline:
    says:
      en: Averaging a CNN's per-frame scores is a strong baseline.
      zh: 对 2D CNN 的逐帧预测取平均是很强的基线。
    why:
      en: The scene and the objects often reveal the action.
      zh: 场景和物体往往已能提示动作的类别。
  test-averages:
    says:
      en: At test time, predictions from several clips are often averaged.
      zh: 测试时常对多个切片的预测取平均。
    why:
      en: One clip may miss the action, so several are taken from the video.
      zh: 单个切片可能错过动作，所以从视频中取多个切片。
  need-frames:
    says:
      en: A single frame is not enough to tell certain actions apart.
      zh: 有些动作仅凭单独一帧画面是无法区分的。
    why:
      en: Sitting down and standing up pass through the same poses.
      zh: 例如坐下和起立会经过相同的姿态。
myths:
  near-chance:
    says:
      en: A CNN that sees single frames does little better than chance.
      zh: 只看单帧的 CNN，准确率接近随机猜测。
    why:
      en: Appearance alone identifies many actions, so it is a strong baseline.
      zh: 许多动作凭外观就能识别，逐帧分类是很强的基线。
    contradicts: strong-baseline
  full-rate:
    says:
      en: A clip must keep the frame rate of the video that it was cut out of.
      zh: 切片必须保持原视频帧率，不抽帧。
    why:
      en: Clips are commonly sampled at a lower frame rate, to save computation.
      zh: 为节省计算，切片通常按较低的帧率采样。
  frame-labels:
    says:
      en: Training on clips needs a separate label for each frame.
      zh: 用切片训练时，需要为每帧单独标类别。
    why:
      en: A clip takes the label of its video.
      zh: 切片直接沿用所在视频的标签。
  average-sees-order:
    says:
      en: Averaging per-frame predictions captures the frames' order.
      zh: 对逐帧预测取平均能捕捉各帧的先后顺序。
    why:
      en: An average is the same in whatever order its terms come.
      zh: 平均值与各项的顺序无关。
  same-length:
    says:
      en: Videos need resampling to one duration before clips are cut.
      zh: 各视频要先调整到相同时长，才能截取切片。
    why:
      en: Clips of one length can be cut from videos of different lengths.
      zh: 从长短不一的视频中都可以截取等长的切片。
