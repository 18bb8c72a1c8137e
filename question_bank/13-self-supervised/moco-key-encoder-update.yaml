topic: 13.moco-dino
difficulty: 2
shows: moco
tests: moco
given:
  m: {one_of: [0.8, 0.9, 0.95]}
  start: {between: [1, 4]}
  query: {for: t in 1..2, between: [-6, 9], except: [0]}
require:
  - distinct(start, query[1], query[2])
text:
  en: |
    After each training step, MoCo updates its key encoder from its query encoder, with momentum $m = <<m>>$. One weight of
    the key encoder starts at <<start>>. The same weight of the query encoder is $<<query[1]>>$ after step 1 and $<<query[2]>>$ after step 2.
  zh: |
    MoCo 在每个训练步之后，以动量 $m = <<m>>$ 用查询编码器更新键编码器。键编码器的某个权重初值为 <<start>>；查询编码器的对应权重在第 1 步后为
    $<<query[1]>>$，在第 2 步后为 $<<query[2]>>$。
steps:
  key:
    for: t in 1..2
    start: start
    value: optim.moving_average(key[t - 1], query[t], m)
    solution: $\theta_k \leftarrow m\theta_k + (1 - m)\theta_q = <<m>> \cdot <<key[t - 1]>> + <<1 - m>> \cdot <<query[t]>> = <<key[t]>>$
parts:
  first:
    kind: number
    ask: {en: Find the key encoder's weight after the first update., zh: 求第 1 次更新后键编码器的该权重。}
    answer: key[1]
  second:
    kind: number
    ask: {en: Find it after the second update., zh: 求第 2 次更新后的该权重。}
    answer: key[2]
mistakes:
  moco-momentum-swapped:
    m: 1 - m
  moco-old-key-reused:
    key[2]: m * start + (1 - m) * query[2]
