topic: 7.curves
difficulty: 1
tests: 7.curves
given:
  case: {between: [1, 4]}
  shift: {between: [0, 3]}
  train: array([[60, 68, 75, 82], [80, 90, 94, 96], [50, 52, 52, 52], [88, 94, 95, 95]][case - 1]) + shift
  gap: {between: [1, 2]}
  val: train - gap - array([[0, 0, 0, 1], [5, 13, 20, 25], [0, 0, 0, 0], [0, 0, 0, 0]][case - 1])
text:
  en: |
    On a task where good models reach about 95% accuracy, a network is measured after 10, 20, 30 and 40 epochs. Its
    training accuracies are $<<show.list(train)>>$ percent, and its validation accuracies $<<show.list(val)>>$
    percent.
    <<plot.learning_curves([10, 20, 30, 40], train, val)>>
  zh: |
    在某任务上，好的模型准确率约为 95%。某网络训练 10、20、30、40 轮后，
    训练准确率（%）依次为 $<<show.list(train)>>$，验证准确率（%）依次为 $<<show.list(val)>>$。
    <<plot.learning_curves([10, 20, 30, 40], train, val)>>
parts:
  reading:
    kind: choice
    ask:
      en: Which diagnosis fits best?
      zh: 下列哪种判断最恰当？
    options:
      longer:
        text:
          en: It is still improving, so train it longer.
          zh: 仍在进步，应继续训练更多轮次
        why:
          en: This fits when both accuracies are still rising.
          zh: 适用于两个准确率都仍在上升的情形。
      over:
        text:
          en: It overfits, so regularize it more strongly.
          zh: 过拟合，应进一步加强正则化
        why:
          en: This fits when the gap is wide and growing.
          zh: 适用于两者差距很大且不断扩大的情形。
      under:
        text:
          en: It underfits, so try a higher-capacity model.
          zh: 欠拟合，应换用容量更大的模型
        why:
          en: This fits when both have levelled off, close together and low.
          zh: 适用于两者都已停滞、彼此接近且都很低的情形。
      done:
        text:
          en: It has converged well, so keep it as it is.
          zh: 已收敛且效果良好，可保持现状
        why:
          en: This fits when both have levelled off, close together and high.
          zh: 适用于两者都已平稳、彼此接近且都很高的情形。
    answer: longer if case == 1 else over if case == 2 else under if case == 3 else done
    solution:
      en: |
        Look at the level, the trend and the gap. Validation is at <<val[2]>>% after 30 epochs and
        <<val[3]>>% after 40, while training ends at <<train[3]>>%.
      zh: |
        应同时看水平、趋势和差距：验证准确率在 30 轮后为 <<val[2]>>%，40 轮后为 <<val[3]>>%，
        训练准确率最终为 <<train[3]>>%。
