topic: 10.mask-rcnn
difficulty: 1
tests: mask-per-class
given:
  rois: {between: [5, 30], step: 5}
  classes: {one_of: [8, 12, 20, 80]}
  side: {one_of: [14, 28]}
text:
  en: |
    A standard Mask R-CNN has <<classes>> object classes, and predicts no mask for the background. Its masks
    are $<<side>> \times <<side>>$. In one image the mask head runs on <<rois>> RoIs, each of which becomes a
    final detection.
  zh: |
    标准的 Mask R-CNN 有 <<classes>> 个目标类别，不为背景预测掩码，掩码大小为 $<<side>> \times <<side>>$。
    在一幅图像中，掩码分支处理 <<rois>> 个 RoI，每个 RoI 都成为一个最终的检测结果。
parts:
  predicted:
    kind: integer
    ask:
      en: How many values does the mask head output for the image?
      zh: 对这幅图像，掩码分支共输出多少个数值？
    answer: rois * classes * side**2
    solution:
      en: 'Each RoI gets a mask for every class: $<<rois>> \cdot <<classes>> \cdot <<side>>^2 = <<answer>>$.'
      zh: 每个 RoI 对每个类别都有一个掩码：$<<rois>> \cdot <<classes>> \cdot <<side>>^2 = <<answer>>$。
  used:
    kind: integer
    ask:
      en: How many of these values are used for the final masks?
      zh: 其中有多少个数值用于生成最终的掩码？
    answer: rois * side**2
    solution:
      en: 'Each RoI keeps its predicted class''s mask: $<<rois>> \cdot <<side>>^2 = <<answer>>$.'
      zh: 每个 RoI 只保留预测类别的掩码：$<<rois>> \cdot <<side>>^2 = <<answer>>$。
mistakes:
  mask-one-class:
    predicted: rois * side**2
  mask-all-kept:
    used: rois * classes * side**2
