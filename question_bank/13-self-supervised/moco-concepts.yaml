topic: 13.moco-dino
difficulty: 2
shows:
- moco
tests:
- moco
about:
  en: MoCo and MoCo v2
  zh: MoCo 与 MoCo v2
facts:
  queue:
    says:
      en: A queue lets the negatives outnumber the images in a batch.
      zh: 借助队列，负样本数可以远大于批量大小。
    why:
      en: Keys from earlier batches are kept and used again.
      zh: 以往批量的键被保存下来重复使用。
  moving-average:
    says:
      en: The key encoder is a moving average of the query encoder.
      zh: 键编码器的权重是查询编码器的滑动平均。
    why:
      en: $\theta_k \leftarrow m\theta_k + (1 - m)\theta_q$.
      zh: $\theta_k \leftarrow m\theta_k + (1 - m)\theta_q$。
  consistent:
    says:
      en: A slow-moving key encoder keeps old and new keys comparable.
      zh: 键编码器变化缓慢，使新旧的键可以比较。
    why:
      en: The queued keys were made at different steps, so $m$ is near 1.
      zh: 队列中的键产生于不同的训练步，所以 $m$ 取接近 1 的值。
  version-two:
    says:
      en: MoCo v2 adds a nonlinear projection head and stronger augmentation.
      zh: MoCo v2 加入了非线性投影头和更强的数据增强。
    why:
      en: It takes both from SimCLR, and keeps the queue.
      zh: 这两点借鉴自 SimCLR，队列则保留不变。
  oldest-leave:
    says:
      en: When new keys enter the queue, the oldest ones are taken out of it.
      zh: 新的键进入队列时，最早的键被移出队列。
    why:
      en: The oldest keys are the most out of date.
      zh: 最早的键与当前编码器相差最大。
myths:
  key-gradient:
    says:
      en: Both encoders are trained by backpropagating the loss.
      zh: 两个编码器都通过损失的反向传播来更新。
    why:
      en: The key encoder gets no gradient.
      zh: 键编码器不接收梯度。
    contradicts: moving-average
  queue-images:
    says:
      en: The queue holds the raw images, which are encoded again at each new step.
      zh: 队列保存的是原始图像，每一步都重新编码。
    why:
      en: It holds encoded keys, which is why it is cheap.
      zh: 队列保存的是编码后的键，所以开销很小。
    contradicts: oldest-leave
  optimizer-momentum:
    says:
      en: The "momentum" in its name is that of the SGD optimizer used.
      zh: 其名称中的“动量”指的是 SGD 优化器的动量。
    why:
      en: It is the momentum of the key encoder's moving average.
      zh: 它指的是键编码器做滑动平均时的动量。
    contradicts: moving-average
  needs-big-batch:
    says:
      en: MoCo v2 needs larger batches than SimCLR to match its accuracy.
      zh: MoCo v2 要用比 SimCLR 更大的批量才能赶上它。
    why:
      en: It beats SimCLR with much smaller batches.
      zh: 它用小得多的批量就能超过 SimCLR。
    contradicts: queue
  queue-positives:
    says:
      en: The queue supplies each query with its own positive key.
      zh: 队列的作用是为每个查询提供它的正样本。
    why:
      en: The positive is another view of the current image. The queue supplies negatives.
      zh: 正样本是当前图像的另一个视图，队列提供的是负样本。
    contradicts: queue
