topic: 3.lr-schedule
difficulty: 1
given:
  lr: {one_of: [0.2, 0.4, 0.8]}
  factor: {one_of: [0.1, 0.2, 0.5]}
  every: {one_of: [10, 20, 30]}
  t: {between: [2 * every + 1, 4 * every - 1], except: [3 * every - 1, 3 * every]}
text:
  en: |
    The learning rate starts at <<lr>>, and is multiplied by <<factor>> at epochs <<every>>, <<2 * every>>,
    <<3 * every>> and so on.
  zh: 学习率的初值为 <<lr>>，在第 <<every>>、<<2 * every>>、<<3 * every>> 轮各乘以 <<factor>>，此后依此类推。
parts:
  rate:
    kind: number
    as: choice
    ask:
      en: What is it during epoch <<t>>?
      zh: 第 <<t>> 轮的学习率是多少？
    answer: schedule.step(lr, t, every, factor)
    solution:
      en: |
        It has dropped <<t // every>> times, so it is $<<lr>> \cdot <<factor>>^<<t // every>> = <<answer>>$.
        <<plot.schedule(every * ((array(range(8)) + 1) // 2), schedule.step(lr, array(range(8)), 2, factor))>>
      zh: |
        此时已衰减 <<t // every>> 次，故为 $<<lr>> \cdot <<factor>>^<<t // every>> = <<answer>>$。
        <<plot.schedule(every * ((array(range(8)) + 1) // 2), schedule.step(lr, array(range(8)), 2, factor))>>
mistakes:
  step-decay-applied-once:
    rate: lr * factor
