topic: 3.sgd-problems
difficulty: 2
tests: [3.sgd-problems, 3.momentum]
parts:
  explain:
    kind: open
    ask:
      en: |
        Describe how plain SGD behaves in a long, narrow valley of the loss, and near a saddle point. Explain how
        momentum helps in each case.
      zh: 分别描述普通 SGD 在损失函数的狭长谷地中和鞍点附近的表现，并说明动量在这两种情形下如何起作用。
    rubric:
      - en: In the valley, it oscillates in the steep direction and is slow in the flat one.
        zh: 在谷地中，沿陡峭方向振荡，沿平坦方向前进缓慢。
      - en: Near a saddle, the gradient is almost 0, so the steps are tiny.
        zh: 在鞍点附近梯度接近 0，步长极小。
      - en: With momentum, alternating gradients cancel and consistent ones add up.
        zh: 加入动量后，方向交替的梯度相互抵消，方向一致的梯度不断累积。
      - en: The velocity already built up carries the parameters past the saddle.
        zh: 已积累的速度带动参数越过鞍点。
    solution:
      en: |
        One learning rate serves every direction. In a valley SGD therefore bounces between the steep walls while
        creeping along the floor. Near a saddle the gradient is almost 0, so it nearly stops. Momentum sums past
        gradients, so the alternating components cancel and the steady one grows. Its velocity also stays nonzero
        where the gradient vanishes, which carries it past the saddle.
      zh: |
        各方向共用一个学习率，因此 SGD 在谷地的陡壁之间来回振荡，沿谷底却前进缓慢；鞍点附近梯度接近 0，更新几乎停滞。
        动量累积历史梯度，方向交替的分量相互抵消，方向稳定的分量不断增大；即使梯度为 0，速度也不为 0，
        从而带动参数越过鞍点。
