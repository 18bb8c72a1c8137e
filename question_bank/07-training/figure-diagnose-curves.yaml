topic: 7.curves
difficulty: 1
shows: 7.curves
tests: 7.curves
given:
  case: {between: [0, 3]}
  epochs: {one_of: [40, 50, 80, 100]}
  pace: {between: [8, 12]}
  plateau: {between: [1.3, 1.7], step: 0.1}
steps:
  t: array(range(51)) / 50
  fall: exp(-pace * t)
  train: |
    [0.1 + 2.2 * exp(-pace * t / 7), 0.03 + 2.27 * fall, plateau + (2.3 - plateau) * fall, 0.14 + 2.16 * fall][case]
  validation: train + 0.07 * (1 - fall) + (plateau * t if case == 1 else 0)
text:
  en: |
    These are a network's losses on a task where good models reach a validation loss of about 0.2.
    <<plot.learning_curves(epochs * t, train, validation, 'loss')>>
  zh: |
    下图是某网络的损失曲线。在该任务上，好的模型的验证损失约为 0.2。
    <<plot.learning_curves(epochs * t, train, validation, 'loss')>>
parts:
  reading:
    kind: choice
    ask: {en: 'What do the curves show?', zh: 曲线说明了什么？}
    options:
      early:
        text: {en: Training stopped while it was still improving., zh: 模型仍在进步，训练停得过早}
        why: {en: This fits when both losses are still falling at the end., zh: 适用于结束时两个损失都仍在下降的情形。}
      over:
        text: {en: The network has overfitted the training set., zh: 模型已对训练集过拟合}
        why:
          en: This fits when the validation loss rises while the training loss falls.
          zh: 适用于训练损失下降而验证损失回升的情形。
      under:
        text: {en: 'The network has stalled, and underfits.', zh: 模型已停滞，处于欠拟合状态}
        why:
          en: This fits when both have levelled off, close together and high.
          zh: 适用于两者都已平稳、彼此接近且都很高的情形。
      done:
        text: {en: The network has converged to a good fit., zh: 模型已收敛，且拟合良好}
        why:
          en: This fits when both have levelled off, close together and low.
          zh: 适用于两者都已平稳、彼此接近且都很低的情形。
    answer: '[early, over, under, done][case]'
    solution:
      en: |
        Look at the trend, the level and the gap. The training loss ends at <<round(train[-1], 2)>>, and the validation
        loss at <<round(validation[-1], 2)>>.
      zh: 应同时看趋势、水平和差距。训练损失最终约为 <<round(train[-1], 2)>>，验证损失约为 <<round(validation[-1], 2)>>。
