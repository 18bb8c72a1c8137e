topic: 1.data-driven
difficulty: 1
about:
  en: the data-driven approach to image classification
  zh: 图像分类的数据驱动方法
facts:
  labelled:
    says:
      en: The classifier is trained on images whose labels are already known.
      zh: 分类器是用标签已知的图像训练的。
    why:
      en: Training fits the model to pairs of an image and its label.
      zh: 训练就是用“图像与标签”的样本对来拟合模型。
  unseen:
    says:
      en: Generalization must be measured on images not used in training.
      zh: 泛化能力必须用未参与训练的图像衡量。
    why:
      en: A model can do well on training images by memorizing them.
      zh: 模型靠记忆就能在训练图像上表现很好。
  reuse:
    says:
      en: One algorithm can learn new classes from new data.
      zh: 换用新数据，同一算法就能学习新类别。
    why:
      en: What the classes look like comes from the data, not from the code.
      zh: 各类别的外观来自数据，而不是写在代码里。
  brittle:
    says:
      en: Hand-written rules often fail if pose or light changes.
      zh: 姿态或光照变化时，手写的识别规则容易失效。
    why:
      en: No short list of rules covers the ways an object can look.
      zh: 有限的几条规则无法涵盖物体的各种外观。
  bias:
    says:
      en: A model can pick up the bias in its training images.
      zh: 训练图像中存在的偏差也可能被模型学到。
    why:
      en: It learns what predicts the labels there, even an irrelevant background.
      zh: 凡有助于预测训练标签的线索它都可能学到，包括无关的背景。
myths:
  rules:
    says:
      en: The programmer writes rules for each class.
      zh: 程序员要为每个类别写出识别规则。
    why:
      en: The model learns from examples in place of such rules.
      zh: 模型从样本中学习，取代了手写规则。
    contradicts: [reuse, labelled]
  perfect:
    says:
      en: High training accuracy ensures high accuracy on new images.
      zh: 训练准确率高，就说明新图像上的准确率也高。
    why:
      en: The model may have memorized its training images.
      zh: 模型可能只是记住了训练图像。
    contradicts: unseen
  any-source:
    says:
      en: Test accuracy holds for images from any source.
      zh: 测试准确率对任何其他来源的图像也同样适用。
    why:
      en: It estimates the accuracy on images like those of the test set, and can drop on others.
      zh: 它估计的是同分布图像上的准确率，换了来源就可能下降。
  tune-test:
    says:
      en: The test set is the right place to choose hyperparameters.
      zh: 超参数应当根据测试集上的表现来选择。
    why:
      en: That makes the test result too hopeful. Use a validation set.
      zh: 这样会使测试结果偏于乐观，应使用验证集。
  more-data:
    says:
      en: A large enough data set removes the biases in how it was collected.
      zh: 数据集足够大，采集中的偏差就自然会消失。
    why:
      en: More images gathered in the same way carry the same bias.
      zh: 用同样方式采集的更多图像带有同样的偏差。
    contradicts: bias
