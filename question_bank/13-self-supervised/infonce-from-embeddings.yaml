topic: 13.infonce
difficulty: 3
tests: infonce-formula
given:
  q: {one_of: [[3, 4], [4, 3], [-3, 4], [4, -3]]}
  plus: {sample: 'sample.whole_norm(2, 15)'}
  minus: {sample: 'sample.whole_norm(2, 15)'}
  tau: {one_of: [0.5, 0.25]}
require:
  - near > 0
  - max(near, far) < 0.99
  - abs(near - far) > 0.1
  - abs(near - far) < 1
  - far != 0
text:
  en: |
    An anchor's embedding is $q = <<q>>$. Its positive is $k^+ = <<plus>>$ and its only negative is $k^- = <<minus>>$.
    The InfoNCE logits are the cosine similarities divided by $\tau = <<tau>>$.
  zh: |
    某锚点的嵌入为 $q = <<q>>$，正样本为 $k^+ = <<plus>>$，唯一的负样本为 $k^- = <<minus>>$。InfoNCE 的 logit 是余弦相似度除以 $\tau = <<tau>>$。
parts:
  near:
    kind: number
    places: 2
    points: 1
    ask: {en: Find the cosine similarity $s^+$ of $q$ and $k^+$., zh: 求 $q$ 与 $k^+$ 的余弦相似度 $s^+$。}
    answer: contrastive.cosine(q, plus)
    solution: $s^+ = \frac{q \cdot k^+}{\lVert q \rVert \lVert k^+ \rVert} = \frac{<<show.dot(q, plus)>>}{<<l2norm(q)>> \cdot <<l2norm(plus)>>} = <<answer>>$
  far:
    kind: number
    places: 2
    points: 1
    ask: {en: Find the cosine similarity $s^-$ of $q$ and $k^-$., zh: 求 $q$ 与 $k^-$ 的余弦相似度 $s^-$。}
    answer: contrastive.cosine(q, minus)
    solution: $s^- = \frac{<<show.dot(q, minus)>>}{<<l2norm(q)>> \cdot <<l2norm(minus)>>} = <<answer>>$
  loss:
    kind: number
    places: 3
    ask: {en: Find the InfoNCE loss., zh: 求 InfoNCE 损失。}
    answer: contrastive.info_nce(near, [far], tau)
    solution: |
      $s^+ / \tau = <<near>> / <<tau>> = <<near / tau>>, \quad s^- / \tau = <<far>> / <<tau>> = <<far / tau>>$

      $L = -\ln \frac{e^{s^+/\tau}}{e^{s^+/\tau} + e^{s^-/\tau}} = -\ln \frac{<<exp(near / tau)>>}{<<exp(near / tau)>> + <<exp(far / tau)>>} = <<answer>>$
mistakes:
  dot-product-for-cosine:
    near: dot(q, plus)
    far: dot(q, minus)
  infonce-positive-left-out:
    loss: (far - near) / tau
  temperature-ignored:
    tau: 1
  log-base-ten:
    loss: loss / ln(10)
