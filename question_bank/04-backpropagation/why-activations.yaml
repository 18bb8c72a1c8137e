topic: 4.mlp
difficulty: 1
parts:
  explain:
    kind: open
    ask:
      en: |
        Why does a multilayer network need nonlinear activation functions? What do more hidden units bring? If the
        larger network overfits, how can that be curbed without shrinking it?
      zh: 多层神经网络为什么需要非线性激活函数？增加隐藏神经元有什么作用？如果更大的网络出现过拟合，在不缩小网络的前提下应如何处理？
    rubric:
      - en: Explains that stacked linear layers equal one linear layer.
        zh: 说明多个线性层叠加等价于一个线性层。
      - en: Says that activations allow nonlinear functions or decision boundaries.
        zh: 指出激活函数使网络能表示非线性的函数或决策边界。
      - en: Says that more units give more capacity.
        zh: 指出神经元越多，模型容量越大。
      - en: Proposes stronger regularization, such as L2, dropout or early stopping, or more or augmented data.
        zh: 提出加强正则化，如 L2、Dropout、早停，或增加数据、做数据增强。
    solution:
      en: |
        Without activations, $W_2 (W_1 x) = (W_2 W_1) x$, so any depth gives just one linear map. A nonlinearity
        between layers lets the network form curved boundaries and solve problems such as XOR. More hidden units give
        it more capacity, to fit both structure and noise. If it overfits, the usual remedy is to keep its size and
        regularize more strongly.
      zh: |
        没有激活函数时，$W_2 (W_1 x) = (W_2 W_1) x$，再深的网络也只是一个线性变换。
        层间的非线性使网络能形成弯曲的决策边界，解决异或之类的问题。隐藏神经元越多，容量越大，
        既能拟合规律也能拟合噪声。出现过拟合时，通常保持网络规模而加强正则化。
