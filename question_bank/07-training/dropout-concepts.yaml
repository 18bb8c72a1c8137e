topic: 7.dropout
difficulty: 1
shows: [7.dropout, dropout-scaling]
about: {en: inverted dropout, zh: 反向暂退法（inverted dropout）}
facts:
  new-mask:
    says:
      en: A fresh random mask is drawn for every pass in training.
      zh: 训练时每次前向传播都重新采样掩码。
    why:
      en: So each pass trains a different sub-network.
      zh: 因此每次训练的是不同的子网络。
  test-identity:
    says:
      en: At test time, the activations pass through unchanged.
      zh: 测试时，各个激活值都原样通过。
    why: {en: The scaling was already done in training., zh: 缩放已在训练时完成。}
  expectation:
    says:
      en: Rescaling keeps each activation's expected value intact.
      zh: 缩放使每个激活值的期望保持不变。
    why:
      en: A unit survives with probability $p$ and is divided by $p$.
      zh: 单元以概率 $p$ 保留，再除以 $p$。
  no-gradient:
    says:
      en: In a given pass, gradient flows only through the kept units.
      zh: 在一次传播中，梯度只流经被保留的单元。
    why: {en: The backward pass uses the same mask., zh: 反向传播使用同一个掩码。}
  co-adaptation:
    says:
      en: It discourages units from relying on particular other units.
      zh: 它使各单元不再过度依赖某些特定单元。
    why:
      en: Any of them may be missing in a given pass.
      zh: 任何单元都可能在某次传播中缺失。
myths:
  permanent:
    says:
      en: A unit that is dropped once never returns to the network.
      zh: 单元一旦被丢弃，就永远不再回到网络中。
    why: {en: It is dropped for one pass., zh: 它只在这一次传播中被丢弃。}
    contradicts: new-mask
  test-scale:
    says:
      en: At test time, activations are scaled by the keep probability.
      zh: 测试时，激活值要乘以保留概率。
    why:
      en: That is the original form. Inverted dropout scales in training.
      zh: 那是原始形式的做法；反向暂退法在训练时缩放。
    contradicts: test-identity
  weakest:
    says:
      en: It drops the units whose activations are the smallest.
      zh: 它丢弃的是激活值最小的那些单元。
    why:
      en: The mask is random, and ignores the activations.
      zh: 掩码是随机的，与激活值无关。
    contradicts: new-mask
  fewer-params:
    says:
      en: It leaves the finished network with fewer parameters.
      zh: 它使训练好的网络所含的参数变少。
    why:
      en: All the weights remain, and the test uses them all.
      zh: 全部权重都保留下来，并在测试时使用。
  keep-stronger:
    says:
      en: A higher keep probability always regularizes more strongly.
      zh: 保留概率越高，正则化的作用总是越强。
    why:
      en: Keeping more means less noise. At 1, dropout does nothing.
      zh: 保留得越多，噪声越小；保留概率为 1 时不起作用。
