topic: 1.mixed
given:
  x: {for: i in 1..4, between: [3 * i - 2, 3 * i]}
  gamma: {between: [1, 3]}
  beta: {between: [7, 9]}
steps:
  mu: mean(x)
  var: variance(x)
parts:
  y:
    kind: number
    places: 3
    ask:
      en: In training mode, batch normalization with $\gamma = <<gamma>>$, $\beta = <<beta>>$ and $\epsilon = 0$ receives the batch $x = <<x>>$. Find the output $y_1$.
      zh: 训练模式下，$\gamma = <<gamma>>$、$\beta = <<beta>>$、$\epsilon = 0$ 的批归一化层收到批量 $x = <<x>>$。求输出 $y_1$。
    answer: gamma * (x[1] - mu) / sqrt(var) + beta
    solution:
      en: The batch has mean $\mu = <<mu>>$ and biased variance $\sigma^2 = <<var>>$, so $$y_1 = <<gamma>> \cdot \frac{<<x[1]>> - <<mu>>}{\sqrt{<<var>>}} + <<beta>> = <<answer>>.$$
      zh: 批量均值 $\mu = <<mu>>$，有偏方差 $\sigma^2 = <<var>>$，故 $$y_1 = <<gamma>> \cdot \frac{<<x[1]>> - <<mu>>}{\sqrt{<<var>>}} + <<beta>> = <<answer>>.$$
