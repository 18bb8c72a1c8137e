topic: 9.scaled-dot-product
difficulty: 2
tests: [9.scaled-dot-product, attention-scaling]
shows: [attention-structure, attention-divisor]
parts:
  explain:
    kind: open
    ask:
      en: |
        Why does a Transformer divide $QK^\top$ by $\sqrt{d_k}$ before the softmax? Argue from entries of $q$ and $k$
        that are independent, with mean 0 and variance 1, and say what would happen in training without it.
      zh: |
        Transformer 为什么要在 softmax 之前把 $QK^\top$ 除以 $\sqrt{d_k}$？设 $q$、$k$ 的各分量相互独立、均值为 0、方差为 1，
        请据此分析，并说明不缩放对训练有什么影响。
    rubric:
      - en: Shows that the dot product has variance $d_k$.
        zh: 说明点积的方差为 $d_k$。
      - en: Says that large scores saturate the softmax, making it nearly one-hot.
        zh: 指出得分过大使 softmax 饱和，接近独热分布。
      - en: Says that the gradients through it then become very small.
        zh: 指出此时经过 softmax 的梯度非常小。
      - en: Says that the division brings the variance back to 1 for any $d_k$.
        zh: 指出缩放后方差恢复为 1，与 $d_k$ 无关。
    solution:
      en: |
        $q \cdot k$ sums $d_k$ independent terms of variance 1, so its variance is $d_k$. With wide keys the scores
        lie far apart, and the softmax puts almost all its weight on one key. Its derivatives, such as $a(1 - a)$,
        are then near 0, and learning slows. Dividing by $\sqrt{d_k}$ keeps the variance at 1.
      zh: |
        $q \cdot k$ 是 $d_k$ 个方差为 1 的独立项之和，方差为 $d_k$。键的维数大时，得分相差悬殊，
        softmax 几乎把全部权重给了一个键，其导数（如 $a(1 - a)$）接近 0，学习变慢。
        除以 $\sqrt{d_k}$ 可使方差保持为 1。
