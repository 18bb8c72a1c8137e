topic: 7.hyperparams
difficulty: 2
given:
  order: {sample: 'shuffled(range(4))'}
  rank: {between: [1, 4]}
  epochs: {one_of: [20, 40, 50]}
  plateau: {between: [0.8, 1.1], step: 0.1}
  rates: '[0.0001, 0.003, 0.1, 3]'
steps:
  t: array(range(51)) / 50
  losses: |
    [2.3 * exp(-0.4 * t), 0.15 + 2.15 * exp(-4.5 * t), plateau + (2.3 - plateau) * exp(-22 * t),
     2.3 - 0.5 * t + 1.7 * t**2]
  runs: '[argmax(array(order) == case) + 1 for case in range(4)]'
text:
  en: |
    One network is trained four times with SGD, at the constant learning rates $<<show.list(rates)>>$. These are
    its training losses, smoothed, and numbered in no particular order.
    <<plot.loss_curves(epochs * t, [losses[case] for case in order])>>
  zh: |
    用 SGD 把同一个网络训练四次，学习率分别固定为 $<<show.list(rates)>>$。下图是平滑后的训练损失，编号顺序是任意的。
    <<plot.loss_curves(epochs * t, [losses[case] for case in order])>>
parts:
  run:
    kind: choice
    ask:
      en: Which run most likely had the rate <<rates[rank - 1]>>?
      zh: 学习率为 <<rates[rank - 1]>> 的最可能是哪一次？
    ordered: true
    options: "[record(id=case, text=number) for case, number in zip(order, ['(1)', '(2)', '(3)', '(4)'])]"
    answer: record(id=rank - 1)
    solution:
      en: |
        From the lowest rate to the highest: (<<runs[0]>>) creeps down, (<<runs[1]>>) reaches a low loss, (<<runs[2]>>)
        drops fastest but stalls high, and (<<runs[3]>>) diverges.
      zh: |
        学习率从小到大依次为：(<<runs[0]>>) 下降缓慢，(<<runs[1]>>) 降到很低的损失，(<<runs[2]>>) 起初最快但停在较高处，
        (<<runs[3]>>) 发散。
