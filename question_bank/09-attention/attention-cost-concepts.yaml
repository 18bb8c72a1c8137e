topic: 9.complexity
difficulty: 2
shows: [9.complexity, attention-cost]
tests: [9.complexity, attention-cost]
about:
  en: the cost of a standard Transformer with $T$ tokens, width $d$ and vocabulary size $V$
  zh: 标准 Transformer（$T$ 个词元、维数 $d$、词表大小 $V$）的开销
facts:
  time:
    says:
      en: Computing the attention scores takes $O(T^2 d)$ time.
      zh: 计算注意力得分的时间复杂度为 $O(T^2 d)$。
    why:
      en: There are $T^2$ dot products of length $d$.
      zh: 共有 $T^2$ 个长度为 $d$ 的点积。
  space:
    says:
      en: Doubling $T$ quadruples the size of one head's attention matrix.
      zh: $T$ 加倍，注意力矩阵的大小变为 4 倍。
    why:
      en: The matrix is $T \times T$.
      zh: 该矩阵为 $T \times T$。
  ffn:
    says:
      en: The FFN's time grows only linearly with $T$.
      zh: 前馈网络的耗时与 $T$ 成正比。
    why:
      en: It treats each token alone.
      zh: 它对每个词元单独计算。
  output:
    says:
      en: The output linear layer takes $O(dV)$ time for each position.
      zh: 输出线性层在每个位置的耗时为 $O(dV)$。
    why:
      en: It multiplies a vector by a $d \times V$ matrix.
      zh: 它把一个向量乘以 $d \times V$ 的矩阵。
  short:
    says:
      en: For small $T$, the projections cost more than the scores.
      zh: 序列很短时，各投影的开销大于计算得分的开销。
    why:
      en: Each takes $Td^2$ against $T^2 d$ for the scores.
      zh: 每个投影需 $Td^2$ 次乘加，而得分需 $T^2 d$ 次。
myths:
  linear:
    says:
      en: Computing the attention scores takes $O(T d)$ time.
      zh: 计算注意力得分的时间复杂度为 $O(T d)$。
    why:
      en: Every query meets every key, which takes $O(T^2 d)$.
      zh: 每个查询都要与每个键配对，为 $O(T^2 d)$。
    contradicts: [time, space]
  width:
    says:
      en: Doubling $d$ doubles the size of one head's attention matrix.
      zh: $d$ 加倍，单个头的注意力矩阵的大小也加倍。
    why:
      en: It is $T \times T$, whatever the width.
      zh: 该矩阵为 $T \times T$，与维数无关。
    contradicts: space
  params:
    says:
      en: An encoder layer's parameters grow as $T^2$.
      zh: 编码器层的参数量随 $T^2$ 增长。
    why:
      en: Its parameters don't depend on $T$.
      zh: 其参数量与 $T$ 无关。
  mask:
    says:
      en: A causal mask makes attention's time only linear in $T$.
      zh: 加因果掩码后，注意力的耗时与 $T$ 成正比。
    why:
      en: About half of the $T^2$ pairs remain.
      zh: $T^2$ 个词元对中仍有约一半要计算。
  softmax:
    says:
      en: The output softmax's time for each position grows as $V^2$.
      zh: 输出层 softmax 在每个位置的耗时随 $V^2$ 增长。
    why:
      en: It takes $V$ exponentials and one sum, which is $O(V)$.
      zh: 只需 $V$ 次取指数和一次求和，为 $O(V)$。
