topic: 10.iou
difficulty: 1
given:
  pair: {sample: 'sample.box_pair(9)'}
  A: pair.a + 1
  B: pair.b + 1
text:
  en: |
    The solid box $A$ is an object's true box, and the dashed box $B$ is a prediction. Their IoU is the area of their
    intersection divided by that of their union. Each square of the grid has area 1.
    <<plot.boxes([A, B])>>
  zh: |
    实线框 $A$ 是物体的真实框，虚线框 $B$ 是预测框。二者的交并比（IoU）是交集面积与并集面积之比。每个方格的面积为 1。
    <<plot.boxes([A, B])>>
steps:
  sides: minimum(A[2:], B[2:]) - maximum(A[:2], B[:2])
parts:
  shared:
    kind: integer
    points: 1
    lines: 0
    ask: {en: Find the area of the intersection., zh: 求交集的面积。}
    answer: detection.intersection(A, B)
    solution: |
      $<<show.product(sides)>> = <<answer>>$
      <<plot.boxes([A, B], overlap=true)>>
  union:
    kind: integer
    points: 1
    ask: {en: Find the area of the union., zh: 求并集的面积。}
    answer: detection.area(A) + detection.area(B) - shared
    solution: $<<show.product(A[2:] - A[:2])>> + <<show.product(B[2:] - B[:2])>> - <<shared>> = <<answer>>$
  iou:
    kind: number
    places: 3
    points: 1
    ask: {en: Find the IoU., zh: 求交并比。}
    answer: shared / union
    solution: $<<shared>> / <<union>> = <<answer>>$
mistakes:
  overlap-counted-twice:
    union: detection.area(A) + detection.area(B)
  overlap-over-one-box:
    iou: shared / detection.area(A)
