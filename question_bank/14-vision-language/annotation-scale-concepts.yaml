topic: 14.generalist
difficulty: 1
shows:
- annotation-scale
tests:
- annotation-scale
about:
  en: annotations for vision tasks
  zh: 视觉任务的标注数据
facts:
  masks-dear:
    says:
      en: Outlining an object with a mask costs more than boxing it.
      zh: 给物体标注掩码比标注边界框的成本更高。
    why:
      en: A mask follows the whole outline, and a box needs two corners.
      zh: 掩码要勾出整个轮廓，边界框只需两个角点。
  labels-most:
    says:
      en: Far more images have image-level labels or text than have masks.
      zh: 带图像级标签或文本的图像远多于带掩码的。
    why:
      en: The coarser an annotation, the cheaper and more plentiful it is.
      zh: 标注越粗，成本越低，数量也越多。
  box-from-mask:
    says:
      en: An object's box can be worked out from its instance mask.
      zh: 由物体的实例掩码可以算出它的边界框。
    why:
      en: Take the smallest and largest coordinates of its pixels.
      zh: 取其像素坐标的最小值和最大值即可。
  coco-both:
    says:
      en: COCO provides both bounding boxes and instance masks.
      zh: COCO 同时提供边界框和实例掩码。
    why:
      en: It is used for detection and for segmentation.
      zh: 它既用于检测，也用于分割。
myths:
  laion-masks:
    says:
      en: LAION's images come with a mask for each object.
      zh: LAION 的图像附有各个物体的掩码。
    why:
      en: LAION holds image-text pairs, which are image-level annotation.
      zh: LAION 收录的是图文对，属于图像级标注。
  finer-larger:
    says:
      en: Data sets with finer annotation tend to contain more images.
      zh: 标注越精细的数据集，图像数量往往越多。
    why:
      en: Fine annotation is dear, so such data sets are smaller.
      zh: 精细标注成本高，这类数据集通常更小。
    contradicts: labels-most
  label-locates:
    says:
      en: An image-level label also records the position of its object.
      zh: 图像级标签还记录了物体在图中的位置。
    why:
      en: It says what the image shows, and not where.
      zh: 它只说明图中有什么，不说明在哪里。
  box-outline:
    says:
      en: A bounding box says which of its pixels belong to the object.
      zh: 边界框标明了框内哪些像素属于该物体。
    why:
      en: A box includes background. It takes a mask to say that.
      zh: 框内也含有背景，掩码才能区分每个像素。
