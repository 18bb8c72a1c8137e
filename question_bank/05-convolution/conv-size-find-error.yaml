topic: 5.conv-shape
given:
  k1: {one_of: [5, 7]}
  k3: {one_of: [5, 7]}
  bad: {between: [1, 4]}
  slip: {one_of: [-1, 1]}
  # Worked back from the last width, so that a slip of 1 survives the later rounding and changes the result.
  last: {between: [6, 14]}
  spare: 1 if bad == 1 and slip == 1 else 0
  pooled: 2 * last + k3 - 4 + spare
  size: 2 * (2 * pooled + spare) + k1 - 3
  rows: '[layers.conv(16, k1, 2, 2), layers.pool(3, 2), layers.conv(32, k3, 1, 1), layers.conv(64, 3, 2, 1)]'
  w1: conv.output_size(size, k1, 2, 2) + (slip if bad == 1 else 0)
  w2: pool.output_size(w1, 3, 2) + (-1 if bad == 2 else 0)
  w3: conv.output_size(w2, k3, 1, 1) + (-1 if bad == 3 else 0)
  w4: conv.output_size(w3, 3, 2, 1) + (-1 if bad == 4 else 0)
text:
  en: |
    A student follows the width of an image of size $<<size>> \times <<size>>$ through these layers. Padding is
    on each side, and sizes round down. One line of the working has a slip; the later lines carry on from it.

    <<show.numbered(rows)>>

    1. Layer 1 takes the width from <<size>> to <<w1>>.
    2. Layer 2 takes it from <<w1>> to <<w2>>.
    3. Layer 3 takes it from <<w2>> to <<w3>>.
    4. Layer 4 takes it from <<w3>> to <<w4>>.
  zh: |
    某同学计算 $<<size>> \times <<size>>$ 的图像经过下列各层后的宽度。填充指每侧的填充量，尺寸向下取整。
    其中有一行算错，其后各行沿用了该行的结果。

    <<show.numbered(rows)>>

    1. 第 1 层使宽度由 <<size>> 变为 <<w1>>。
    2. 第 2 层使宽度由 <<w1>> 变为 <<w2>>。
    3. 第 3 层使宽度由 <<w2>> 变为 <<w3>>。
    4. 第 4 层使宽度由 <<w3>> 变为 <<w4>>。
steps:
  side:
    for: i, row in rows
    start: size
    value: conv.output_size(side[i - 1], row.kernel, row.stride, row.pad)
    solution:
      en: |
        Layer <<i>>:
        $\lfloor (<<side[i - 1]>> + 2 \cdot <<row.pad>> - <<row.kernel>>) / <<row.stride>> \rfloor + 1 = <<side[i]>>$
      zh: |
        第 <<i>> 层：
        $\lfloor (<<side[i - 1]>> + 2 \cdot <<row.pad>> - <<row.kernel>>) / <<row.stride>> \rfloor + 1 = <<side[i]>>$
parts:
  line:
    kind: choice
    ordered: true
    ask:
      en: Which is the first wrong line?
      zh: 最先出错的是哪一行？
    options:
      line1:
        en: Line 1
        zh: 第 1 行
      line2:
        en: Line 2
        zh: 第 2 行
      line3:
        en: Line 3
        zh: 第 3 行
      line4:
        en: Line 4
        zh: 第 4 行
    answer: '[line1, line2, line3, line4][bad - 1]'
    solution:
      en: Layer <<bad>> gives <<side[bad]>>, not <<[w1, w2, w3, w4][bad - 1]>>.
      zh: 第 <<bad>> 层的输出宽度应为 <<side[bad]>>，而不是 <<[w1, w2, w3, w4][bad - 1]>>。
  result:
    kind: integer
    ask:
      en: What is the right width after layer 4?
      zh: 第 4 层输出的正确宽度是多少？
    answer: side[4]
    solution:
      en: The width is <<answer>>.
      zh: 正确的宽度为 <<answer>>。
mistakes:
  wrong-line-not-mended:
    result: w4
