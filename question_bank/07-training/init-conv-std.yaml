topic: 7.xavier-kaiming
tests: init-formulas
given:
  c_in: {one_of: [16, 24, 32, 64, 96]}
  c_out: {one_of: [48, 128, 256]}
  K: {one_of: [3, 5, 7]}
text:
  en: |
    A convolution has <<c_in>> input channels and <<c_out>> filters of size $<<K>> \times <<K>>$. Its weights are
    drawn from a normal distribution with mean 0. Use the forms of initialization that depend on the fan-in alone.
  zh: |
    某卷积层有 <<c_in>> 个输入通道和 <<c_out>> 个 $<<K>> \times <<K>>$ 的卷积核，权重从均值为 0 的正态分布中采样。
    初始化方法均采用只依赖扇入（fan-in）的形式。
parts:
  fan:
    kind: integer
    points: 1
    ask:
      en: Find the fan-in $D_{\mathrm{in}}$.
      zh: 求扇入 $D_{\mathrm{in}}$。
    answer: init.fan_in(c_in, K)
    solution: $D_{\mathrm{in}} = K^2 C_{\mathrm{in}} = <<K>>^2 \cdot <<c_in>> = <<answer>>$
  xavier:
    kind: number
    figures: 3
    ask:
      en: Find the weights' standard deviation under Xavier initialization.
      zh: 求 Xavier 初始化下权重的标准差。
    answer: init.xavier_std(fan)
    solution: $\sqrt{1 / D_{\mathrm{in}}} = \sqrt{1 / <<fan>>} = <<answer>>$
  kaiming:
    kind: number
    figures: 3
    ask:
      en: Find it under Kaiming initialization for ReLU.
      zh: 求针对 ReLU 的 Kaiming 初始化下权重的标准差。
    answer: init.kaiming_std(fan)
    solution: $\sqrt{2 / D_{\mathrm{in}}} = \sqrt{2 / <<fan>>} = <<answer>>$
mistakes:
  fan-in-kernel-omitted:
    fan: c_in
  fan-out-for-fan-in:
    fan: K**2 * c_out
  init-variance-for-std:
    xavier: 1 / fan
    kaiming: 2 / fan
  kaiming-two-misplaced:
    kaiming: 2 / sqrt(fan)
