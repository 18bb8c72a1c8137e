topic: 9.scaled-dot-product
difficulty: 3
shows: [9.attention-basic]
symbols: {p: probability, v_1: real, v_2: real, k_1: real, k_2: real}
text:
  en: |
    A scalar query $q$ attends to two scalar keys. The scores are $s_i = q k_i$, the weights are
    $(p, 1 - p) = \mathrm{softmax}(s_1, s_2)$, and the output is $y = p v_1 + (1 - p) v_2$ for scalar values
    $v_1$ and $v_2$.
  zh: |
    标量查询 $q$ 关注两个标量键，得分为 $s_i = q k_i$，权重为 $(p, 1 - p) = \mathrm{softmax}(s_1, s_2)$，
    输出为 $y = p v_1 + (1 - p) v_2$，其中 $v_1$、$v_2$ 为标量值。
parts:
  ds:
    kind: expression
    using: [p, v_1, v_2]
    ask:
      en: Find $\partial y / \partial s_1$.
      zh: 求 $\partial y / \partial s_1$。
    answer: p * (1 - p) * (v_1 - v_2)
    solution:
      en: |
        $p = \sigma(s_1 - s_2)$ has derivative $p(1 - p)$, and $\partial y / \partial p = v_1 - v_2$. Their product
        is $<<answer>>$.
      zh: |
        $p = \sigma(s_1 - s_2)$ 的导数为 $p(1 - p)$，而 $\partial y / \partial p = v_1 - v_2$，
        两者相乘得 $<<answer>>$。
  dq:
    kind: expression
    ask:
      en: Find $\partial y / \partial q$.
      zh: 求 $\partial y / \partial q$。
    answer: ds * (k_1 - k_2)
    solution:
      en: |
        $y$ depends on $s_1 - s_2 = q(k_1 - k_2)$, so $\partial y / \partial q = <<answer>>$. It vanishes as $p$
        nears 0 or 1.
      zh: |
        $y$ 取决于 $s_1 - s_2 = q(k_1 - k_2)$，故 $\partial y / \partial q = <<answer>>$。$p$ 接近 0 或 1 时，
        该梯度趋于 0。
mistakes:
  attention-rival-weight-fixed:
    ds: p * (1 - p) * v_1
