topic: 10.iou
difficulty: 1
given:
  pair: {sample: 'sample.box_pair(10)'}
  gap: {between: [1, 3], shape: [2]}
  extent: {between: [2, 5], shape: [2]}
  A: pair.a
  B: pair.b
  C: concat(A[2:] + gap, A[2:] + gap + extent)
text:
  en: |
    Boxes are given by their corners $(x_1, y_1, x_2, y_2)$ in continuous coordinates, so a width is $x_2 - x_1$.
    The IoU of two boxes is the area of their intersection divided by that of their union.
    $$A = <<A>>, \qquad B = <<B>>, \qquad C = <<C>>$$
  zh: |
    边界框用连续坐标 $(x_1, y_1, x_2, y_2)$ 表示，宽度为 $x_2 - x_1$。
    两个框的交并比（IoU）是交集面积与并集面积之比。
    $$A = <<A>>, \qquad B = <<B>>, \qquad C = <<C>>$$
steps:
  sides: minimum(A[2:], B[2:]) - maximum(A[:2], B[:2])
  union:
    value: detection.area(A) + detection.area(B) - shared[0]
    solution: $|A \cup B| = <<detection.area(A)>> + <<detection.area(B)>> - <<shared[0]>> = <<union>>$
parts:
  shared:
    kind: matrix
    ask:
      en: Find the two areas of intersection, as the pair $(|A \cap B|,\ |A \cap C|)$.
      zh: 求两个交集的面积，按 $(|A \cap B|,\ |A \cap C|)$ 作答。
    answer: '[detection.intersection(A, B), detection.intersection(A, C)]'
    solution:
      en: |
        $A$ and $B$ overlap by <<sides[0]>> in $x$ and <<sides[1]>> in $y$. $C$ starts after $A$ ends, so they share
        nothing: <<answer>>.
        <<plot.boxes([A, B, C], overlap=true)>>
      zh: |
        $A$ 与 $B$ 在 $x$ 方向重叠 <<sides[0]>>，在 $y$ 方向重叠 <<sides[1]>>；$C$ 的起点在 $A$ 的终点之后，二者不相交。故为 <<answer>>。
        <<plot.boxes([A, B, C], overlap=true)>>
  iou:
    kind: number
    places: 3
    ask:
      en: Find the IoU of $A$ and $B$.
      zh: 求 $A$ 与 $B$ 的交并比。
    answer: shared[0] / union
    solution: $<<shared[0]>> / <<union>> = <<answer>>$
mistakes:
  overlap-negative:
    shared: '[shared[0], prod(gap)]'
  overlap-counted-twice:
    union: detection.area(A) + detection.area(B)
  overlap-over-one-box:
    union: detection.area(A)
  box-plus-one:
    shared: '[prod(sides + 1), 0]'
    union: prod(A[2:] - A[:2] + 1) + prod(B[2:] - B[:2] + 1) - shared[0]
