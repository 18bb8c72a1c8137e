topic: 1.mixed
given:
  p: {between: [0.1, 0.4], step: 0.1}
  x: {between: [2, 9]}
parts:
  output:
    kind: number
    places: 3
    as: choice
    ask:
      en: A unit with activation $x = <<x>>$ survives inverted dropout with drop probability $p = <<p>>$. What is its output in training?
      zh: 激活值为 $x = <<x>>$ 的单元在丢弃概率为 $p = <<p>>$ 的反向暂退法中被保留。训练时它的输出是多少？
    answer: x / (1 - p)
    solution:
      en: Survivors are scaled up to keep the expected value, so $$\frac{<<x>>}{1 - <<p>>} = <<answer>>.$$
      zh: 保留的单元被放大以保持期望不变，故 $$\frac{<<x>>}{1 - <<p>>} = <<answer>>.$$
    choices: 5
