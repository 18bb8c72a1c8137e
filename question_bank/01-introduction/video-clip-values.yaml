topic: 1.image-tensor
difficulty: 1
given:
  side: {one_of: [20, 40, 50, 100]}
  rate: {one_of: [10, 20, 24, 30]}
  seconds: {between: [2, 8]}
text:
  en: |
    An RGB video lasts <<seconds>> seconds, at <<rate>> frames per second. Each frame has $<<side>> \times <<side>>$
    pixels.
  zh: 一段 RGB 视频长 <<seconds>> 秒，每秒 <<rate>> 帧，每帧为 $<<side>> \times <<side>>$ 像素。
parts:
  values:
    kind: integer
    as: choice
    ask:
      en: How many values does its tensor hold?
      zh: 表示该视频的张量共含多少个数值？
    answer: seconds * rate * side**2 * 3
    solution: $<<seconds>> \cdot <<rate>> \cdot <<side>>^2 \cdot 3 = <<answer>>$
mistakes:
  colour-channels-forgotten:
    values: values // 3
