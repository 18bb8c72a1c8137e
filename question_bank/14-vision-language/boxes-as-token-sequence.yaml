topic: 14.generalist
difficulty: 1
shows: generalist-design
given:
  width: {one_of: [640, 800]}
  height: {one_of: [400, 480]}
  bins: {one_of: [100, 200, 500]}
  x: {between: [40, 390], step: 10}
  y: {between: [40, 390], step: 10}
  objects: {between: [3, 12]}
text:
  en: |
    A model in the style of Pix2Seq writes each object as the four coordinates of its box and its class, one token each,
    and closes the sequence with one end token. In an image of width $W = <<width>>$ and height $H = <<height>>$, a corner $(x, y)$
    becomes the bin numbers $(\lfloor <<bins>> x / W \rfloor, \lfloor <<bins>> y / H \rfloor)$.
  zh: |
    某 Pix2Seq 式的模型把每个物体写成边界框的四个坐标和类别，各占一个词元，序列末尾再加一个结束词元。图像宽 $W = <<width>>$、高
    $H = <<height>>$，角点 $(x, y)$ 被离散化为区间编号 $(\lfloor <<bins>> x / W \rfloor, \lfloor <<bins>> y / H \rfloor)$。
parts:
  corner:
    kind: matrix
    ask:
      en: Find the bin numbers of the corner $(<<x>>, <<y>>)$, with $x$ first.
      zh: 求角点 $(<<x>>, <<y>>)$ 的区间编号，$x$ 在前。
    answer: array([bins * x // width, bins * y // height])
    solution: $(\lfloor <<bins>> \cdot <<x>> / <<width>> \rfloor, \lfloor <<bins>> \cdot <<y>> / <<height>> \rfloor) = <<answer>>$
  length:
    kind: integer
    ask:
      en: How many tokens does the model output for an image with <<objects>> objects?
      zh: 若图像中有 <<objects>> 个物体，模型共输出多少个词元？
    answer: 5 * objects + 1
    solution: $(4 + 1) \cdot <<objects>> + 1 = <<answer>>$
mistakes:
  box-sides-swapped:
    width: right(height)
    height: right(width)
  box-class-token-omitted:
    length: 4 * objects + 1
  box-end-token-omitted:
    length: 5 * objects
