topic: 9.attention-basic
difficulty: 2
given:
  v1: {between: [6, 12]}
  v2: {between: [-4, 2]}
  share: {one_of: [0.15, 0.2, 0.25, 0.3, 0.35, 0.6, 0.65, 0.7, 0.75, 0.8]}
  y: share * v1 + (1 - share) * v2
  c: {one_of: [2, 3]}
text:
  en: |
    A query attends to two inputs with scores $s_1$ and $s_2$, which a softmax turns into weights. The values are
    the scalars $v_1 = <<v1>>$ and $v_2 = <<v2>>$, and the output is $<<y>>$.
  zh: |
    一个查询对两个输入的得分为 $s_1$、$s_2$，经 softmax 得到权重。两个值为标量 $v_1 = <<v1>>$、$v_2 = <<v2>>$，
    注意力的输出为 $<<y>>$。
parts:
  alpha:
    kind: number
    ask:
      en: What is the weight $\alpha_1$ of the first input?
      zh: 第一个输入的权重 $\alpha_1$ 是多少？
    answer: (y - v2) / (v1 - v2)
    solution: $y = \alpha_1 v_1 + (1 - \alpha_1) v_2 \Rightarrow \alpha_1 = (<<y>> - <<v2>>) / (<<v1>> - <<v2>>) = <<answer>>$
  gap:
    kind: number
    places: 3
    ask:
      en: Find $s_1 - s_2$.
      zh: 求 $s_1 - s_2$。
    answer: ln(alpha / (1 - alpha))
    solution: $\alpha_1 / \alpha_2 = e^{s_1 - s_2} \Rightarrow s_1 - s_2 = \ln(<<alpha>> / <<1 - alpha>>) = <<answer>>$
  sharper:
    kind: number
    places: 3
    ask:
      en: Both scores are multiplied by <<c>>. What is $\alpha_1$ now?
      zh: 把两个得分都乘以 <<c>>，此时 $\alpha_1$ 是多少？
    answer: sigmoid(c * gap)
    solution:
      en: |
        The gap is multiplied by <<c>> too, and attention becomes sharper:
        $1 / (1 + e^{-<<c>> \cdot <<gap>>}) = <<answer>>$.
      zh: 得分之差也乘以 <<c>>，注意力更加集中：$1 / (1 + e^{-<<c>> \cdot <<gap>>}) = <<answer>>$。
mistakes:
  attention-odds-as-weight:
    gap: ln(alpha)
  log-base-ten:
    gap: log10(alpha / (1 - alpha))
  attention-gap-not-rescaled:
    sharper: c * alpha
