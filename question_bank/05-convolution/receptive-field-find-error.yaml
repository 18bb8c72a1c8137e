topic: 5.receptive-field
shows: [receptive-field-rule]
given:
  k: {one_of: [3, 5, 7], shape: [3]}
  s: {one_of: [2, 3]}
  bad: {between: [1, 4]}
  rows: '[layers.conv(16, k[0], s, 1), layers.pool(3, 2), layers.conv(32, k[1], 2, 1), layers.conv(64, k[2], 2, 1)]'
  factors: '[j * (rows[i].stride if i + 1 == bad else 1) for i, j in enumerate([1, s, 2 * s, 4 * s])]'
  shown: 1 + cumsum([(row.kernel - 1) * j for row, j in zip(rows, factors)])
text:
  en: |
    A student finds the side $l_k$ of the receptive field on the input after each layer $k$. One line of the
    working is wrong; the later lines carry on from its result.

    <<show.numbered(rows)>>

    1. $l_1 = 1 + <<k[0] - 1>> \cdot <<factors[0]>> = <<shown[0]>>$
    2. $l_2 = <<shown[0]>> + 2 \cdot <<factors[1]>> = <<shown[1]>>$
    3. $l_3 = <<shown[1]>> + <<k[1] - 1>> \cdot <<factors[2]>> = <<shown[2]>>$
    4. $l_4 = <<shown[2]>> + <<k[2] - 1>> \cdot <<factors[3]>> = <<shown[3]>>$
  zh: |
    某同学逐层计算第 $k$ 层相对于输入的感受野边长 $l_k$。其中有一行出错，其后各行沿用了该行的结果。

    <<show.numbered(rows)>>

    1. $l_1 = 1 + <<k[0] - 1>> \cdot <<factors[0]>> = <<shown[0]>>$
    2. $l_2 = <<shown[0]>> + 2 \cdot <<factors[1]>> = <<shown[1]>>$
    3. $l_3 = <<shown[1]>> + <<k[1] - 1>> \cdot <<factors[2]>> = <<shown[2]>>$
    4. $l_4 = <<shown[2]>> + <<k[2] - 1>> \cdot <<factors[3]>> = <<shown[3]>>$
steps:
  jump: '[1, s, 2 * s, 4 * s]'
  field:
    for: i, row in rows
    start: 1
    value: field[i - 1] + (row.kernel - 1) * jump[i - 1]
    solution: $l_<<i>> = <<field[i - 1]>> + (<<row.kernel>> - 1) \cdot <<jump[i - 1]>> = <<field[i]>>$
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
      en: |
        Line <<bad>> includes the layer's own stride. Only earlier strides count, so the factor is
        <<jump[bad - 1]>>, not <<factors[bad - 1]>>.
      zh: |
        第 <<bad>> 行把本层的步幅也乘了进去。只应计入此前各层的步幅，故该因子是 <<jump[bad - 1]>>，
        而不是 <<factors[bad - 1]>>。
  result:
    kind: integer
    ask:
      en: What is the right value of $l_4$?
      zh: $l_4$ 的正确值是多少？
    answer: field[4]
    solution:
      en: The receptive field is <<answer>>.
      zh: 感受野为 <<answer>>。
mistakes:
  wrong-line-not-mended:
    result: shown[3]
  field-strides-ignored:
    field: field[i - 1] + row.kernel - 1
