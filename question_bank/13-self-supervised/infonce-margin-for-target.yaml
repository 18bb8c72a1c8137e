topic: 13.infonce
difficulty: 3
tests: infonce-formula
given:
  count: {one_of: [3, 7, 15, 31, 63]}
  target: {one_of: [0.6, 0.75, 0.8, 0.9]}
  tau: {one_of: [0.1, 0.2, 0.25]}
text:
  en: |
    An anchor has one positive, with similarity $s^+$, and <<count>> negatives, each with the same similarity $s^-$.
    The InfoNCE logits are the similarities divided by $\tau = <<tau>>$.
  zh: |
    某锚点有 1 个正样本，相似度为 $s^+$；另有 <<count>> 个负样本，相似度都是 $s^-$。InfoNCE 的 logit 是相似度除以 $\tau = <<tau>>$。
steps:
  ratio:
    value: count * target / (1 - target)
    solution:
      en: With $r = e^{(s^+ - s^-)/\tau}$, the probability is $p = r / (r + <<count>>)$, so $r = <<count>> \cdot <<target>> / (1 - <<target>>) = <<ratio>>$.
      zh: 令 $r = e^{(s^+ - s^-)/\tau}$，则概率 $p = r / (r + <<count>>)$，故 $r = <<count>> \cdot <<target>> / (1 - <<target>>) = <<ratio>>$。
parts:
  margin:
    kind: number
    places: 3
    points: 3
    ask:
      en: Which gap $s^+ - s^-$ gives the positive a probability of <<target>>?
      zh: 差值 $s^+ - s^-$ 为多少时，正样本的概率恰为 <<target>>？
    answer: tau * ln(ratio)
    solution: $s^+ - s^- = \tau \ln r = <<tau>> \cdot \ln <<ratio>> = <<answer>>$
mistakes:
  infonce-positive-left-out:
    ratio: count * target
  temperature-ignored:
    tau: 1
  log-base-ten:
    margin: tau * log10(ratio)
