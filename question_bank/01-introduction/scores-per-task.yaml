topic: 1.vision-tasks
difficulty: 2
shows: 1.vision-tasks
given:
  H: {one_of: [24, 32, 48, 60]}
  W: {one_of: [40, 64, 80]}
  C: {between: [4, 21]}
  boxes: {between: [5, 20]}
text:
  en: |
    Two models read an RGB image of height <<H>> and width <<W>>, and know <<C>> classes. The detector outputs
    <<boxes>> boxes, each with 4 coordinates and a score for every class. The semantic segmentation model outputs a
    score for every class at the image's full resolution.
  zh: |
    两个模型的输入都是高 <<H>>、宽 <<W>> 的 RGB 图像，类别数均为 <<C>>。检测模型输出 <<boxes>> 个框，
    每个框含 4 个坐标和各类别的得分；语义分割模型按图像的原始分辨率输出各类别的得分。
parts:
  detector:
    kind: integer
    ask:
      en: How many numbers does the detector output?
      zh: 检测模型共输出多少个数？
    answer: boxes * (4 + C)
    solution: $<<boxes>> \cdot (4 + <<C>>) = <<answer>>$
  segmenter:
    kind: integer
    ask:
      en: How many numbers does the segmentation model output?
      zh: 分割模型共输出多少个数？
    answer: H * W * C
    solution:
      en: Each pixel is classified, so there are $<<H>> \cdot <<W>> \cdot <<C>> = <<answer>>$ scores.
      zh: 每个像素都要分类，共有 $<<H>> \cdot <<W>> \cdot <<C>> = <<answer>>$ 个得分。
mistakes:
  class-scores-per-channel:
    segmenter: 3 * segmenter
