topic: 10.rcnn-family
difficulty: 2
shows: 10.rcnn-family
tests: 10.rcnn-family
given:
  rois: {one_of: [1000, 1500, 2000]}
  search: {between: [1200, 2400], step: 200}
  crop: {between: [8, 20], step: 2}
  whole: {between: [80, 180], step: 20}
  head: {one_of: [0.1, 0.2, 0.3]}
text:
  en: |
    Selective search takes <<search>> ms to find <<rois>> proposals in an image. The backbone takes <<crop>> ms
    on one warped crop, or <<whole>> ms on the whole image. Classifying one region and refining its box from its
    features takes <<head>> ms. Steps run one after another, and nothing else takes time.
  zh: |
    选择性搜索在一幅图像中找出 <<rois>> 个候选区域，耗时 <<search>> ms。
    骨干网络处理一个缩放后的区域需 <<crop>> ms，处理整幅图像需 <<whole>> ms。
    由特征对一个区域做分类和边界框修正需 <<head>> ms。各步骤串行执行，其余耗时不计。
parts:
  slow:
    kind: number
    unit: ms
    ask:
      en: How long does R-CNN take on the image, from start to finish?
      zh: R-CNN 处理这幅图像总共需要多长时间？
    answer: search + rois * (crop + head)
    solution:
      en: 'The backbone runs on every proposal: $<<search>> + <<rois>> \cdot (<<crop>> + <<head>>) = <<answer>>$.'
      zh: 每个候选区域都要经过骨干网络：$<<search>> + <<rois>> \cdot (<<crop>> + <<head>>) = <<answer>>$。
  fast:
    kind: number
    unit: ms
    ask:
      en: How long does Fast R-CNN take?
      zh: Fast R-CNN 共需多长时间？
    answer: search + whole + rois * head
    solution:
      en: |
        The backbone runs once, and selective search now dominates:
        $<<search>> + <<whole>> + <<rois>> \cdot <<head>> = <<answer>>$.
      zh: 骨干网络只运行一次，选择性搜索成为瓶颈：$<<search>> + <<whole>> + <<rois>> \cdot <<head>> = <<answer>>$。
mistakes:
  rcnn-shared-backbone:
    slow: search + whole + rois * head
  rcnn-head-once:
    fast: search + whole + head
  rcnn-search-omitted:
    fast: whole + rois * head
