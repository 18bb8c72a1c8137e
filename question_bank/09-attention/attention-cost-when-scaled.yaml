topic: 9.complexity
difficulty: 1
shows: attention-structure
tests: attention-cost
given:
  T: {one_of: [100, 128, 200]}
  d: {one_of: [64, 128]}
  a: {between: [2, 6]}
  b: {between: [2, 4]}
require:
  - a != b
parts:
  growth:
    kind: integer
    as: choice
    ask:
      en: |
        In a self-attention layer the length goes from <<T>> to <<a * T>> tokens, and the width
        from <<d>> to <<b * d>>. By what factor do the multiply-adds of $QK^\top$ and $AV$ grow, leaving out the projections?
      zh: |
        某自注意力层的序列长度由 <<T>> 增至 <<a * T>>，维数由 <<d>> 增至 <<b * d>>。不计各投影，
        $QK^\top$ 与 $AV$ 的乘加次数变为原来的多少倍？
    answer: attention.macs(a * T, b * d) // attention.macs(T, d)
    solution:
      en: The count is $2T^2 d$, so it grows by $<<a>>^2 \cdot <<b>> = <<answer>>$.
      zh: 乘加次数为 $2T^2 d$，故变为原来的 $<<a>>^2 \cdot <<b>> = <<answer>>$ 倍。
mistakes:
  attention-linear-in-length:
    growth: a * b
  attention-quadratic-in-width:
    growth: a**2 * b**2
