topic: 4.other-activations
difficulty: 2
tests: 4.other-activations
given:
  size: {between: [0.4, 1.8], step: 0.1}
  cdf: round(activation.normal_cdf(size), 4)
  pdf: round(activation.normal_pdf(size), 4)
text:
  en: |
    The standard normal distribution has the distribution function $\Phi$ and the density $\varphi$, with
    $\Phi(<<size>>) = <<cdf>>$ and $\varphi(<<size>>) = <<pdf>>$. Use the exact GELU, not an approximation.
  zh: |
    标准正态分布的分布函数为 $\Phi$，密度函数为 $\varphi$，已知 $\Phi(<<size>>) = <<cdf>>$，
    $\varphi(<<size>>) = <<pdf>>$。GELU 按精确定义计算，不用近似式。
parts:
  right_side:
    kind: number
    places: 3
    ask:
      en: Find $\operatorname{GELU}(<<size>>)$.
      zh: 求 $\operatorname{GELU}(<<size>>)$。
    answer: size * cdf
    solution: $x \Phi(x) = <<size>> \cdot <<cdf>> = <<answer>>$
  left_side:
    kind: number
    places: 3
    ask:
      en: Find $\operatorname{GELU}(-<<size>>)$.
      zh: 求 $\operatorname{GELU}(-<<size>>)$。
    answer: right_side - size
    solution:
      en: By symmetry $\Phi(-x) = 1 - \Phi(x)$, so $-<<size>> \cdot <<1 - cdf>> = <<answer>>$.
      zh: 由对称性，$\Phi(-x) = 1 - \Phi(x)$，故 $-<<size>> \cdot <<1 - cdf>> = <<answer>>$。
  selu:
    kind: number
    places: 3
    ask:
      en: Find $\operatorname{SELU}(-<<size>>)$, with scale $\lambda = 1.0507$ and $\alpha = 1.6733$.
      zh: 求 $\operatorname{SELU}(-<<size>>)$，其中缩放系数 $\lambda = 1.0507$，$\alpha = 1.6733$。
    answer: activation.selu(-size, 1.0507, 1.6733)
    solution: $\lambda \alpha (e^x - 1) = 1.0507 \cdot 1.6733 \cdot (e^{-<<size>>} - 1) = <<answer>>$
mistakes:
  gelu-density-for-cdf:
    right_side: size * pdf
    left_side: -size * pdf
  selu-scale-dropped:
    selu: selu / 1.0507
  elu-minus-one-lost:
    selu: 1.0507 * 1.6733 * exp(-size)
