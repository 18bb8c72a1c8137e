topic: 10.iou
difficulty: 3
given:
  threshold: {one_of: [0.4, 0.5, 0.6]}
  count: {one_of: [4, 5]}
  found: {sample: 'sample.nms_boxes(count, threshold)'}
  boxes: found.boxes
  ranked: argsort(-found.scores)
  rival: argsort(-detection.iou_matrix(boxes, boxes)[ranked[0]])[1]
require:
  - len(winners) > len(detection.nms(boxes, found.scores, 0))
terms:
  box_number: {en: Box, zh: 编号}
  box1: {en: Box 1, zh: 框 1}
  box2: {en: Box 2, zh: 框 2}
  box3: {en: Box 3, zh: 框 3}
  box4: {en: Box 4, zh: 框 4}
  box5: {en: Box 5, zh: 框 5}
  box_corners: '$(x_1, y_1, x_2, y_2)$'
  box_score: {en: Score, zh: 得分}
text:
  en: |
    A detector outputs these boxes for one class, in continuous coordinates (a width is $x_2 - x_1$). Non-maximum
    suppression keeps the remaining box with the highest score, drops those whose IoU (intersection ÷ union) with
    it exceeds <<threshold>>, and repeats until none remain.

    <<[record(box_number=i + 1, box_corners=boxes[i], box_score=found.scores[i]) for i in range(count)]>>
  zh: |
    检测器对某一类别输出下列边界框，坐标连续（宽度为 $x_2 - x_1$）。非极大值抑制每次保留剩余框中得分最高的一个，
    去掉与它的交并比（交集 ÷ 并集）大于 <<threshold>> 的框，如此重复，直到没有剩余。

    <<[record(box_number=i + 1, box_corners=boxes[i], box_score=found.scores[i]) for i in range(count)]>>
steps:
  best: boxes[ranked[0]]
  shared: detection.intersection(best, boxes[rival])
  winners: detection.nms(boxes, found.scores, threshold)
  overlaps:
    for: n, i in winners
    value: detection.iou_matrix(boxes, boxes)[i]
    solution:
      en: Box <<i + 1>> is kept. Its IoUs with boxes 1 to <<count>> are $<<show.fixed(overlaps[n], 2)>>$.
      zh: 保留框 <<i + 1>>，它与框 1 到 <<count>> 的交并比为 $<<show.fixed(overlaps[n], 2)>>$。
parts:
  iou:
    kind: number
    places: 3
    ask:
      en: Find the IoU of box <<rival + 1>> with the box that has the highest score.
      zh: 求框 <<rival + 1>> 与得分最高的框的交并比。
    answer: detection.iou(best, boxes[rival])
    solution: $<<shared>> / (<<detection.area(best)>> + <<detection.area(boxes[rival])>> - <<shared>>) = <<answer>>$
  kept:
    kind: multi
    points: 3
    options: '[record(id=i + 1, text=name) for i, name in zip(range(count), ["box1", "box2", "box3", "box4", "box5"])]'
    ordered: true
    lines: 4
    ask:
      en: Which boxes are kept?
      zh: 哪些框会被保留？
    answer: '[i + 1 for i, row in zip(winners, overlaps)]'
    solution:
      en: Each kept box drops the lower-scoring boxes whose IoU with it exceeds <<threshold>>, which leaves boxes <<show.list(array(winners) + 1)>>.
      zh: 每个保留的框去掉得分更低且与它的交并比大于 <<threshold>> 的框，最终留下框 <<show.list(array(winners) + 1)>>。
mistakes:
  overlap-counted-twice:
    iou: shared / (detection.area(best) + detection.area(boxes[rival]))
  overlap-over-one-box:
    iou: shared / detection.area(best)
  nms-one-round:
    when: sum(overlaps[1] <= threshold) + 1 > len(winners)
    kept: '[i + 1 for i in ranked if i == ranked[0] or overlaps[1][i] <= threshold]'
