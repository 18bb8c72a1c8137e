topic: 7.dropout
tests: [7.dropout, dropout-scaling]
parts:
  explain:
    kind: open
    ask:
      en: |
        Describe what inverted dropout with keep probability $p$ does in training and at test time, and why. Give
        two explanations of why it reduces overfitting.
      zh: |
        说明保留概率为 $p$ 的反向暂退法（inverted dropout）在训练时和测试时分别如何处理及其原因，
        并从两个角度解释它为什么能减轻过拟合。
    rubric:
      - en: Says that each training pass zeroes units at random, keeping each with probability $p$.
        zh: 指出训练时每次前向传播都随机置零一些单元，每个单元以概率 $p$ 保留。
      - en: Says that survivors are divided by $p$, so that the expected value is unchanged.
        zh: 指出保留的单元要除以 $p$，使期望值不变。
      - en: Says that the test uses all units, with no scaling.
        zh: 指出测试时使用全部单元，且不做缩放。
      - en: Gives a sound explanation, such as that it prevents co-adaptation or forces redundant features.
        zh: 给出一种合理的解释，如防止特征间的共适应、迫使网络学习冗余的表示。
      - en: Gives a second, different one, such as an ensemble of sub-networks or injected noise.
        zh: 从另一角度给出合理的解释，如子网络的集成、注入噪声。
    solution:
      en: |
        Each training pass draws a new mask, keeps each unit with probability $p$, and divides the survivors by
        $p$. Each activation's expected value is then unchanged, so the test uses all units as they are. Since any
        unit may be missing, features cannot rely on particular others, and the network learns redundant ones.
        Also, each mask defines a sub-network. Training fits very many of them with shared weights, and the full
        network approximates their average, like an ensemble.
      zh: |
        训练时，每次前向传播都重新采样掩码，每个单元以概率 $p$ 保留，保留的单元再除以 $p$。这样各激活值的期望不变，
        测试时直接使用全部单元即可。由于任何单元都可能缺失，特征之间无法相互依赖，网络只能学习冗余的表示。另一方面，
        每个掩码对应一个子网络，训练相当于同时训练大量共享权重的子网络，完整网络近似于它们的平均，
        起到模型集成的作用。
