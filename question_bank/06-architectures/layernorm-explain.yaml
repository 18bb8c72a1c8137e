topic: 6.layernorm
tests: [6.layernorm, 6.norm-axes, 6.bn-running, batchnorm-axis, bn-running-rule]
parts:
  contrast:
    kind: open
    ask:
      en: |
        On an $N \times D$ input, how does layer normalization differ from batch normalization in its statistics,
        and in its behaviour at test time? Why is layer normalization preferred in RNNs and Transformers?
      zh: |
        对 $N \times D$ 的输入，
        层归一化与批归一化在统计量的求法和测试时的行为上有何不同？为什么 RNN 和 Transformer 更常用层归一化？
    rubric:
      - en: LN pools one sample's $D$ features; BN pools one feature over the $N$ samples.
        zh: LN 在单个样本的 $D$ 个特征上求统计量，BN 对单个特征在 $N$ 个样本上求。
      - en: BN switches to running statistics at test time.
        zh: BN 在测试时改用滑动平均统计量。
      - en: LN computes the same in training and testing, with no running statistics.
        zh: LN 在训练和测试时计算相同，不需要滑动平均。
      - en: LN does not depend on the batch, so it suits sequences of varying length, or small batches.
        zh: LN 不依赖批量，因此适合变长序列或小批量。
    solution:
      en: |
        LN takes its mean and variance over the $D$ features of each sample, and BN over the $N$ samples for each
        feature. BN must therefore keep running statistics for testing, while LN does the same in both modes.
        Sequences vary in length and batches can be small, which makes batch statistics unreliable; LN normalizes
        each step or token alone, even in a batch of 1.
      zh: |
        LN 在每个样本的 $D$ 个特征上求均值和方差，BN 则对每个特征在 $N$ 个样本上求。
        因此 BN 需要保存滑动平均统计量供测试使用，而 LN 在两种模式下计算相同。序列长度不一，批量也可能很小，
        批量统计量并不可靠；LN 对每个时间步（词元）单独归一化，批量大小为 1 时也能使用。
