topic: 8.rnn-params
difficulty: 3
tests: gate-count
shows: bidirectional-outputs
given:
  D: {one_of: [12, 24, 30, 50]}
  H: {one_of: [10, 16, 20, 32]}
text:
  en: |
    Two bidirectional LSTM layers are stacked. The input size is <<D>>, and the hidden size is <<H>> in each
    direction of each layer. A layer outputs the concatenation of its two directions' states. Each affine map has
    one bias vector.
  zh: |
    把两个双向 LSTM 层堆叠起来。输入维数为 <<D>>，每层每个方向的隐藏状态维数均为 <<H>>，
    每层的输出是两个方向状态的拼接。每个仿射变换有一个偏置向量。
steps:
  width: 2 * H
  directions: 2
parts:
  first:
    kind: integer
    ask:
      en: How many parameters does the first layer have?
      zh: 第一层有多少个参数？
    answer: directions * recurrent.params('lstm', D, H)
    solution: $2 \cdot 4H(H + D + 1) = 2 \cdot 4 \cdot <<H>> \cdot (<<H>> + <<D>> + 1) = <<answer>>$
  total:
    kind: integer
    points: 3
    ask:
      en: How many do the two layers have together?
      zh: 两层共有多少个参数？
    answer: first + directions * recurrent.params('lstm', width, H)
    solution:
      en: |
        The second layer's input has size $2H = <<width>>$, so the total is
        $<<first>> + 2 \cdot 4 \cdot <<H>> \cdot (<<H>> + <<width>> + 1) = <<answer>>$.
      zh: |
        第二层的输入维数为 $2H = <<width>>$，
        故共有 $<<first>> + 2 \cdot 4 \cdot <<H>> \cdot (<<H>> + <<width>> + 1) = <<answer>>$ 个。
mistakes:
  one-direction-counted:
    directions: 1
    width: H
  stacked-input-width-wrong:
    width: H
  gated-cell-as-plain:
    first: first // 4
    total: right(total) // 4
