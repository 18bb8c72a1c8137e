topic: 12.guided-backprop
difficulty: 2
about:
  en: guided backpropagation
  zh: 引导反向传播
facts:
  negative-blocked:
    says:
      en: At a ReLU, a negative gradient arriving from above is set to zero.
      zh: 经过 ReLU 时，上游传来的负梯度被置为零。
    why:
      en: This is the rule that it adds to ordinary backpropagation.
      zh: 这正是它比普通反向传播多出的规则。
  inactive-blocked:
    says:
      en: A ReLU whose forward input was negative passes no gradient back.
      zh: 前向输入为负值的 ReLU 不会回传梯度。
    why:
      en: The forward input and the gradient both have to be positive.
      zh: 前向输入和上游梯度都为正，梯度才能通过。
  shows-pixels:
    says:
      en: It shows which parts of an image excite the chosen unit.
      zh: 它显示给定图像的哪些部分激活了选定的神经元。
    why:
      en: The backward pass runs from that unit to the pixels.
      zh: 反向传播从该神经元出发，一直进行到像素。
  cleaner:
    says:
      en: Its pictures are usually cleaner than those of the plain gradient.
      zh: 它得到的图像通常比普通的梯度图更清晰。
    why:
      en: Dropping negative signals removes much of the noise.
      zh: 去掉负的信号后，噪声大为减少。
myths:
  true-gradient:
    says:
      en: It computes a unit's true gradient with respect to the image.
      zh: 它算出的是神经元对输入图像的真实梯度。
    why:
      en: It discards some terms, so the result is no longer the gradient.
      zh: 它丢弃了一部分项，结果已不是真实的梯度。
    contradicts:
    - negative-blocked
    - cleaner
  changes-forward:
    says:
      en: It changes how the ReLUs behave during the forward pass.
      zh: 它改变了 ReLU 前向传播时的计算方式。
    why:
      en: The forward pass is as usual. The backward rule changes.
      zh: 前向传播不变，改变的是反向传播的规则。
  trains:
    says:
      en: It is a way to update a network's weights that speeds up training.
      zh: 它是一种能加快网络训练的权重更新方法。
    why:
      en: It is a visualization of a trained network, and updates nothing.
      zh: 它用于可视化已训练的网络，不更新权重。
    contradicts: [shows-pixels, cleaner]
  class-only:
    says:
      en: It applies to class scores, but not to units in the middle layers.
      zh: 它适用于类别得分，但不适用于中间层的神经元。
    why:
      en: It is commonly used on intermediate units.
      zh: 它常被用来观察中间层的神经元。
