topic: 5.conv-variants
shows: [5.conv-variants, conv-size-rule]
given:
  size: {between: [20, 64]}
  kernel: {one_of: [3, 4, 5]}
  stride: {one_of: [2, 3]}
require:
  - (size + 2 - kernel) % stride != 0
text:
  en: |
    A map of width <<size>> goes through a convolution and then a transposed convolution. Both have kernel size
    $K = <<kernel>>$, stride $S = <<stride>>$ and padding $P = 1$ on each side. The convolution rounds sizes down. The
    transposed one takes a width $H$ to $(H - 1)S - 2P + K$.
  zh: |
    宽为 <<size>> 的特征图先经过卷积，再经过转置卷积。两者均取核尺寸 $K = <<kernel>>$，步幅 $S = <<stride>>$，
    每侧填充 $P = 1$。卷积的尺寸向下取整。转置卷积把宽度 $H$ 变为 $(H - 1)S - 2P + K$。
parts:
  down:
    kind: integer
    ask:
      en: How wide is the convolution's output?
      zh: 卷积输出的宽度是多少？
    answer: conv.output_size(size, kernel, stride, 1)
    solution: $\lfloor (<<size>> + 2 - <<kernel>>) / <<stride>> \rfloor + 1 = <<answer>>$
  up:
    kind: integer
    ask:
      en: How wide is the transposed convolution's output?
      zh: 转置卷积输出的宽度是多少？
    answer: conv.transposed_size(down, kernel, stride, 1)
    solution:
      en: |
        $(H - 1)S - 2P + K = (<<down>> - 1) \cdot <<stride>> - 2 + <<kernel>> = <<answer>>$. What was lost in
        rounding down does not come back.
      zh: |
        $(H - 1)S - 2P + K = (<<down>> - 1) \cdot <<stride>> - 2 + <<kernel>> = <<answer>>$。
        向下取整丢掉的部分不会恢复。
  restoring:
    kind: integer
    ask:
      en: Which kernel size should the transposed convolution have instead, to return to width <<size>>?
      zh: 要使宽度恢复为 <<size>>，转置卷积的核尺寸应改为多少？
    answer: kernel + size - up
    solution:
      en: The output grows one for one with $K$, so $K = <<kernel>> + (<<size>> - <<up>>) = <<answer>>$.
      zh: $K$ 每增加 1，输出宽度就增加 1，故 $K = <<kernel>> + (<<size>> - <<up>>) = <<answer>>$。
mistakes:
  conv-size-rounded-up:
    down: down + 1
  transposed-padding-added:
    up: up + 4
  transposed-steps-miscounted:
    up: up + stride
