topic: 5.conv-shape
difficulty: 1
given:
  step: {one_of: [2, 3]}
  size: {between: [3 * step + 2, 14]}
  kernel: {between: [3, 5]}
  pad: {between: [1, kernel // 2]}
  row: {between: [1, 2]}
  col: {between: [3, 'conv.output_size(size, kernel, step, pad)']}
require:
  - col < side
text:
  en: |
    A conv layer slides a square kernel over an input of size $<<size>> \times <<size>>$, whose padding is drawn dotted. The
    shaded window gives the output in row <<row>>, column <<col>>, counting from 1. Sizes round down.
    <<plot.conv_window(size, kernel, step, pad, row - 1, col - 1)>>
  zh: |
    某卷积层用方形卷积核在 $<<size>> \times <<size>>$ 的输入上滑动，虚线格子为填充。阴影窗口对应输出的第 <<row>> 行、
    第 <<col>> 列（从 1 数起）。尺寸向下取整。
    <<plot.conv_window(size, kernel, step, pad, row - 1, col - 1)>>
parts:
  stride:
    kind: integer
    ask: {en: 'What is the stride?', zh: 步幅是多少？}
    answer: step
    solution:
      en: |
        The window is <<step * (col - 1)>> cells from the left edge of the padded input, after <<col - 1>> moves, so the
        stride is <<answer>>.
      zh: 窗口移动 <<col - 1>> 次后，距填充后输入的左边缘 <<step * (col - 1)>> 格，故步幅为 <<answer>>。
  side:
    kind: integer
    ask: {en: 'How wide is the output?', zh: 输出的宽度是多少？}
    answer: conv.output_size(size, kernel, stride, pad)
    solution:
      en: |
        The figure shows $K = <<kernel>>$ and $P = <<pad>>$, so
        $\lfloor (<<size>> + 2 \cdot <<pad>> - <<kernel>>) / <<stride>> \rfloor + 1 = <<answer>>$.
        <<plot.conv_window(size, kernel, step, pad, row - 1, col - 1, output=true)>>
      zh: |
        由图知 $K = <<kernel>>$，$P = <<pad>>$，故
        $\lfloor (<<size>> + 2 \cdot <<pad>> - <<kernel>>) / <<stride>> \rfloor + 1 = <<answer>>$。
        <<plot.conv_window(size, kernel, step, pad, row - 1, col - 1, output=true)>>
mistakes:
  window-offset-as-stride:
    stride: step * (col - 1)
  plus-one-dropped:
    side: side - 1
