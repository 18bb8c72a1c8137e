topic: 3.lr-schedule
difficulty: 1
tests: schedule-formulas
given:
  order: {sample: 'shuffled(range(5), 4)'}
  every: {one_of: [21, 22, 28, 30]}
  place: {between: [1, 4]}
steps:
  t: array(range(161)) / 2
  rates: |
    [schedule.step(1, t, every, 0.4), schedule.cosine(1, t, 80), schedule.linear(1, t, 80),
     schedule.inverse_sqrt(1, t + 1), minimum(t / 12, schedule.cosine(1, t - 12, 68) + (t < 12))]
  sketches: "[plot.schedule(t, rates[case], sketch=true) for case in order]"
text:
  en: |
    Here are four learning-rate schedules, on linear axes.
    <<plot.beside(sketches)>>
  zh: |
    下面是四种学习率调度的曲线，坐标轴均为线性刻度。
    <<plot.beside(sketches)>>
parts:
  name:
    kind: choice
    ask:
      en: Which schedule is (<<place>>)?
      zh: 曲线 (<<place>>) 是哪一种？
    options:
      steps:
        text: {en: Step decay, zh: 阶梯衰减}
        why: {en: 'The rate stays level, and drops by a factor at set epochs.', zh: 学习率保持不变，只在指定轮次按比例骤降。}
      cosine:
        text: {en: Cosine decay without warm-up, zh: 不带预热的余弦衰减}
        why: {en: 'The rate falls slowly at both ends, and fastest halfway.', zh: 学习率在两端下降缓慢，在中点下降最快。}
      linear:
        text: {en: Linear decay, zh: 线性衰减}
        why: {en: The rate falls to 0 along a straight line., zh: 学习率沿直线降到 0。}
      inverse:
        text: {en: Inverse square root decay, zh: 平方根倒数衰减}
        why: {en: 'The rate falls steeply at first, and never reaches 0.', zh: 学习率起初急剧下降，之后趋缓且不会降到 0。}
      warmed:
        text: {en: Cosine decay with warm-up, zh: 带预热的余弦衰减}
        why: {en: The rate rises from 0 before it decays., zh: 学习率先从 0 升高，然后才衰减。}
    answer: '[steps, cosine, linear, inverse, warmed][order[place - 1]]'
    solution:
      en: See whether the curve starts at its peak, and where it falls fastest.
      zh: 看曲线是否从最高点开始，以及在何处下降最快。
