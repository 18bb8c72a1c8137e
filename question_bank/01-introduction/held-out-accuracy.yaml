topic: 1.data-driven
difficulty: 1
shows: 1.data-driven
tests: 1.data-driven
given:
  N: {one_of: [2000, 4000, 5000, 8000]}
  share: {one_of: [10, 20, 25]}
  train_errors: {between: [4, 30]}
  test_errors: {between: [35, 95]}
text:
  en: |
    Of <<N>> labelled images, <<share>>% are set aside as a test set, and a classifier is trained on the rest. It
    then gets <<train_errors>> training images and <<test_errors>> test images wrong.
  zh: |
    从 <<N>> 幅带标签的图像中留出 <<share>>% 作为测试集，其余用于训练分类器。训练后，
    该分类器分错了 <<train_errors>> 幅训练图像和 <<test_errors>> 幅测试图像。
parts:
  held:
    kind: integer
    points: 1
    ask:
      en: How many images are in the test set?
      zh: 测试集有多少幅图像？
    answer: N * share // 100
    solution: $<<N>> \cdot <<share>> / 100 = <<answer>>$
  accuracy:
    kind: number
    unit: '%'
    places: 1
    ask:
      en: Estimate its accuracy on new images from the same source.
      zh: 估计它在同一来源的新图像上的准确率。
    answer: 100 * (held - test_errors) / held
    solution:
      en: Only the test images were unseen, so $(<<held>> - <<test_errors>>) / <<held>> = <<answer>>$.
      zh: 只有测试图像是模型未见过的，故 $(<<held>> - <<test_errors>>) / <<held>> = <<answer>>$。
mistakes:
  training-images-scored:
    accuracy: 100 * (N - train_errors - test_errors) / N
  error-rate-for-accuracy:
    accuracy: 100 - accuracy
