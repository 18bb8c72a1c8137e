topic: 6.bn-running
difficulty: 3
shows: [bn-running-rule]
given:
  rate: {one_of: [0.05, 0.1, 0.2, 0.25]}
  start: {between: [1, 4]}
  level: {between: [6, 14]}
  after: norm.running(start, level, rate)
  steps_taken: {between: [5, 12]}
text:
  en: |
    A BN layer updates its running mean by $r \leftarrow (1 - m) r + m \mu_B$. Every training batch has mean
    $\mu_B = <<level>>$. The first update takes $r$ from <<start>> to <<after>>.
  zh: |
    某 BN 层按 $r \leftarrow (1 - m) r + m \mu_B$ 更新滑动均值。每个训练批量的均值都是 $\mu_B = <<level>>$。
    第一次更新使 $r$ 由 <<start>> 变为 <<after>>。
parts:
  m:
    kind: number
    ask:
      en: Find $m$.
      zh: 求 $m$。
    answer: (after - start) / (level - start)
    solution:
      en: |
        An update closes the share $m$ of the gap:
        $m = (<<after>> - <<start>>) / (<<level>> - <<start>>) = <<answer>>$.
      zh: |
        每次更新缩小的差距占原差距的比例为 $m$：
        $m = (<<after>> - <<start>>) / (<<level>> - <<start>>) = <<answer>>$。
  later:
    kind: number
    places: 2
    ask:
      en: Find $r$ after <<steps_taken>> updates in all, counting the first.
      zh: 求共更新 <<steps_taken>> 次（含第一次）之后的 $r$。
    answer: level - (level - start) * (1 - m)**steps_taken
    solution:
      en: |
        Each update multiplies the gap by $1 - m$, so
        $r = <<level>> - <<level - start>> \cdot <<1 - m>>^<<steps_taken>> = <<answer>>$.
      zh: |
        每次更新使差距乘以 $1 - m$，
        故 $r = <<level>> - <<level - start>> \cdot <<1 - m>>^<<steps_taken>> = <<answer>>$。
mistakes:
  bn-momentum-swapped:
    m: 1 - m
    later: level - (level - start) * right(m)**steps_taken
  bn-old-value-not-decayed:
    later: start + steps_taken * m * level
