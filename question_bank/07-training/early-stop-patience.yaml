topic: 7.early-stop
difficulty: 1
shows: [7.early-stop]
given:
  best: {between: [4, 7]}
  dip: {between: [2, best - 2]}
  patience: {between: [2, 3]}
  base: {between: [55, 68]}
  rise: {between: [2, 3], shape: [10]}
  fall: {between: [1, 4], shape: [10]}
  climb: base + cumsum(rise)
  val: '[climb[best - 1] - fall[e - 1] if e > best else climb[e - 2] - 1 if e == dip else climb[e - 1] for e in range(1, 11)]'
require:
  - best + patience < 10
text:
  en: |
    If trained for all 10 epochs, a network would have these validation accuracies after each, in percent.
    $$<<show.list(val)>>$$
    Early stopping ends training once <<patience>> epochs in a row have failed to beat the best accuracy so far.
  zh: |
    某网络若训练满 10 轮，各轮结束后的验证准确率（%）依次为
    $$<<show.list(val)>>$$
    采用早停：一旦连续 <<patience>> 轮都未超过此前的最高准确率，就结束训练。
parts:
  stop:
    kind: integer
    ask:
      en: After which epoch does training end?
      zh: 训练在第几轮之后结束？
    answer: best + patience
    solution:
      en: |
        The dip at epoch <<dip>> lasts one epoch. The best comes at epoch <<best>>, so training ends after epoch
        $<<best>> + <<patience>> = <<answer>>$.
      zh: |
        第 <<dip>> 轮的下降只持续一轮。最高准确率出现在第 <<best>> 轮，
        故训练在第 $<<best>> + <<patience>> = <<answer>>$ 轮之后结束。
  kept:
    kind: integer
    points: 1
    ask:
      en: A snapshot was saved after every epoch. Which epoch's should be used?
      zh: 每轮结束后都保存了模型，应选用第几轮的？
    answer: stop - patience
    solution:
      en: That of epoch <<answer>>, which has the best validation accuracy.
      zh: 应选验证准确率最高的第 <<answer>> 轮。
mistakes:
  early-stop-first-dip:
    stop: dip
    kept: dip - 1
  early-stop-last-kept:
    kept: stop
