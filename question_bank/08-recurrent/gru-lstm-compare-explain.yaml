topic: 8.rnn-variants
tests: [8.rnn-variants, gru-structure, gate-count, lstm-gate-roles, gates-ease-vanishing]
parts:
  explain:
    kind: open
    ask:
      en: |
        Compare the GRU with the LSTM. Cover their gates and what each does, the states they carry, their numbers
        of parameters, and what they have in common.
      zh: 比较 GRU 与 LSTM：说明各自有哪些门及其作用、传递哪些状态、参数量的多少，以及两者的共同点。
    rubric:
      - en: Gives the LSTM's forget, input and output gates, with their roles.
        zh: 说明 LSTM 的遗忘门、输入门、输出门及其作用。
      - en: Gives the GRU's reset and update gates, with their roles.
        zh: 说明 GRU 的重置门、更新门及其作用。
      - en: Says that the LSTM carries a cell state and a hidden state, and the GRU a hidden state alone.
        zh: 指出 LSTM 传递细胞状态和隐藏状态，GRU 只有隐藏状态。
      - en: Says that at the same sizes the GRU has fewer parameters. The fraction, three quarters, is not required.
        zh: 指出维数相同时 GRU 的参数更少（不要求写出四分之三）。
      - en: Says that both use gates to ease vanishing gradients, or to keep long-range information.
        zh: 指出两者都用门控来缓解梯度消失，或保留长程信息。
    solution:
      en: |
        The LSTM's forget gate decides what the cell state keeps, its input gate what is written, and its output
        gate what is read into the hidden state. The GRU has no cell state. Its reset gate decides how much of the
        old state the candidate sees, and its update gate blends the old state with the candidate, doing the work
        of both forget and input gates. With 3 affine maps against 4, it has three quarters of the parameters. In
        both, the old state is gated and added to, which gives gradients a direct path through time and eases
        vanishing.
      zh: |
        LSTM 的遗忘门决定细胞状态保留什么，输入门决定写入什么，输出门决定把什么读出为隐藏状态。
        GRU 没有细胞状态：重置门决定计算候选状态时使用多少旧状态，更新门对旧状态和候选状态加权混合，
        兼有遗忘门和输入门的作用。GRU 有 3 个仿射变换，LSTM 有 4 个，故参数量为后者的四分之三。
        两者都对旧状态做门控后再相加，为梯度提供了沿时间的直接通路，从而缓解梯度消失。
