topic: 10.mask-rcnn
difficulty: 2
shows: [10.mask-rcnn, mask-per-class]
tests: [10.mask-rcnn, mask-per-class]
about:
  en: Mask R-CNN
  zh: Mask R-CNN
facts:
  extends:
    says:
      en: It extends Faster R-CNN by adding a mask prediction head.
      zh: 它比 Faster R-CNN 多了掩码分支。
    why:
      en: The head runs on each RoI, beside the class and box heads.
      zh: 该分支与分类、回归分支并列，作用于每个 RoI。
  instances:
    says:
      en: Objects of one class get separate masks.
      zh: 同一类别的两个目标各有自己的掩码。
    why:
      en: Each detection has its own mask.
      zh: 每个检测结果都有一个掩码。
  per-class:
    says:
      en: For each RoI, the mask head predicts a mask for every class.
      zh: 对每个 RoI，它为所有类别都预测掩码。
    why:
      en: The head has an output channel for each class. One of the masks is then chosen.
      zh: 掩码分支为每个类别设一个输出通道，之后再从中选出一个掩码。
  keeps-one:
    says:
      en: Only the predicted class's mask is kept for a detection.
      zh: 每个检测结果只保留预测类别的掩码。
    why:
      en: The class head chooses among the masks.
      zh: 由分类分支决定选用哪个掩码。
  small:
    says:
      en: A mask is predicted at a small fixed size, then resized to fit its box.
      zh: 掩码按固定小尺寸预测，再缩放到框的大小。
    why:
      en: A typical size is $28 \times 28$.
      zh: 常用的尺寸是 $28 \times 28$。
myths:
  merges:
    says:
      en: Objects of the same class share one mask.
      zh: 图像中同一类别的各个目标共用一个掩码。
    why:
      en: That is semantic segmentation.
      zh: 那是语义分割。
    contradicts: [instances, keeps-one]
  no-boxes:
    says:
      en: The mask head replaces the box head, so no boxes are output.
      zh: 掩码分支取代了回归分支，不再输出边界框。
    why:
      en: It outputs a class, a box and a mask.
      zh: 它同时输出类别、边界框和掩码。
    contradicts: [extends, small]
  averages:
    says:
      en: A detection's mask is the average of the classes' masks.
      zh: 检测结果的掩码是各类别掩码的平均。
    why:
      en: The predicted class's mask is used alone.
      zh: 只使用预测类别的那个掩码。
    contradicts: [keeps-one, per-class]
  full-size:
    says:
      en: The mask head predicts each mask at the whole image's resolution.
      zh: 掩码分支按整幅图像的分辨率预测每个掩码。
    why:
      en: It predicts a small mask inside the RoI.
      zh: 它只在 RoI 内预测一个小掩码。
    contradicts: small
  stuff:
    says:
      en: It gives all pixels a class, including sky and road.
      zh: 它给所有像素分类，包括天空和道路。
    why:
      en: It segments the detected objects, and leaves the rest unlabelled.
      zh: 它只分割检测到的目标，其余像素不标注。
