topic: 6.vgg
parts:
  reasons:
    kind: open
    ask:
      en: |
        Why does VGG stack three $3 \times 3$ convolutions of stride 1 in place of one $7 \times 7$? Compare their
        receptive fields, their weights at $C$ channels throughout, and their nonlinearity. Where in VGG are most
        of the activation memory and most of the parameters?
      zh: |
        VGG 为什么用三个步幅为 1 的 $3 \times 3$ 卷积代替一个 $7 \times 7$ 卷积？请比较两者的感受野、权重个数（通道数均为 $C$）和非线性。
        VGG 的激活值显存和参数分别主要集中在哪里？
    rubric:
      - en: Both have a $7 \times 7$ receptive field.
        zh: 两者的感受野都是 $7 \times 7$。
      - en: The stack has $27C^2$ weights, against $49C^2$.
        zh: 堆叠的权重为 $27C^2$，少于 $49C^2$。
      - en: The stack has three activations in place of one.
        zh: 堆叠含三次激活而不是一次。
      - en: Memory is mostly in the early conv layers, and parameters in the FC layers.
        zh: 显存主要在靠前的卷积层，参数主要在全连接层。
    solution:
      en: |
        Each $3 \times 3$ layer adds 2 to the field, so three see $7 \times 7$. They have $3 \cdot 9C^2 = 27C^2$
        weights against $49C^2$, and a ReLU after each makes the stack more expressive. The early conv layers have
        the largest maps and take most of the memory; the FC layers hold most of the parameters.
      zh: |
        每个 $3 \times 3$ 卷积使感受野增加 2，三层即为 $7 \times 7$。其权重为 $3 \cdot 9C^2 = 27C^2$，少于 $49C^2$；
        每层之后都有 ReLU，表达能力更强。靠前的卷积层特征图最大，占用大部分显存；大部分参数在全连接层。
