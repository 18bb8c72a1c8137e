topic: 6.batchnorm
tests: [6.batchnorm, batchnorm-axis, batchnorm-formula, batchnorm-undo]
parts:
  account:
    kind: open
    ask:
      en: |
        Describe what batch normalization computes in training on an $N \times D$ batch. Why does it have learnable
        parameters? Give two benefits that it brings to training.
      zh: |
        说明批归一化在训练时对 $N \times D$ 的批量做了哪些计算。
        它为什么需要可学习参数？再列举它给训练带来的两点好处。
    rubric:
      - en: Takes a mean and a variance for each feature, over the $N$ samples.
        zh: 对每个特征在 $N$ 个样本上求均值和方差。
      - en: Normalizes by $\hat{x} = (x - \mu) / \sqrt{\sigma^2 + \epsilon}$.
        zh: 写出归一化 $\hat{x} = (x - \mu) / \sqrt{\sigma^2 + \epsilon}$。
      - en: Outputs $y = \gamma \hat{x} + \beta$.
        zh: 写出输出 $y = \gamma \hat{x} + \beta$。
      - en: Says that $\gamma$ and $\beta$ let the network choose the scale and offset, or undo the normalization.
        zh: 指出 $\gamma$、$\beta$ 使网络能自行选择尺度和偏移，或能抵消归一化。
      - en: |
          Gives two sound benefits, such as better gradient flow, higher learning rates, faster convergence,
          tolerance of the initialization or regularization.
        zh: 答出两点合理的好处，如改善梯度流、允许更大的学习率、加快收敛、对初始化不敏感、有正则化作用。
    solution:
      en: |
        For each feature, BN finds the batch's mean $\mu$ and variance $\sigma^2$, forms
        $\hat{x} = (x - \mu) / \sqrt{\sigma^2 + \epsilon}$, and outputs $y = \gamma \hat{x} + \beta$. Mean 0 and
        variance 1 may not suit the next layer; the learned $\gamma$ and $\beta$ can give any scale and offset,
        including the original ones. BN improves gradient flow, allows higher learning rates, speeds convergence,
        makes the initialization matter less, and regularizes slightly.
      zh: |
        BN 对每个特征求批量的均值 $\mu$ 和方差 $\sigma^2$，计算 $\hat{x} = (x - \mu) / \sqrt{\sigma^2 + \epsilon}$，
        再输出 $y = \gamma \hat{x} + \beta$。均值 0、方差 1 未必适合下一层；
        可学习的 $\gamma$、$\beta$ 能给出任意的尺度和偏移，也能恢复原来的分布。
        BN 能改善梯度流、允许更大的学习率、加快收敛、降低对初始化的敏感性，并有一定的正则化作用。
