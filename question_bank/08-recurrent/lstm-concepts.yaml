topic: 8.lstm-step
shows: [lstm-gate-roles, lstm-structure]
tests: [8.lstm-step, lstm-gate-roles]
about: {en: the standard LSTM, zh: 标准的 LSTM 单元}
facts:
  gate-range:
    says:
      en: All three gates take values between 0 and 1.
      zh: 三个门的取值都始终介于 0 与 1 之间。
    why: {en: Each is the output of a sigmoid., zh: 它们都是 sigmoid 的输出。}
  cell-unbounded:
    says:
      en: An entry of the cell state can grow beyond 1.
      zh: 细胞状态的分量可以增大到超过 1。
    why:
      en: It is a running sum, and tanh is applied only when it is read.
      zh: 它是不断累加的结果，只在读出时才经过 tanh。
  closed-output:
    says:
      en: A unit can hold a value while its output gate is closed.
      zh: 输出门关闭时，单元仍可保存其中的信息。
    why:
      en: The output gate controls what is read, not what is kept.
      zh: 输出门控制读出什么，而不是保留什么。
  same-inputs:
    says:
      en: The gates read only the previous hidden state and the input.
      zh: 各个门只读入上一步的隐藏状态和当前输入。
    why:
      en: Each applies its own weights to $[h_{t-1}, x_t]$.
      zh: 每个门都用各自的权重作用于 $[h_{t-1}, x_t]$。
  per-unit:
    says:
      en: One step can keep some entries of the cell and erase others.
      zh: 同一步可以保留细胞状态的某些分量而清除另一些。
    why:
      en: The gates are vectors, and act entry by entry.
      zh: 门是向量，逐元素起作用。
myths:
  one-forgets:
    says:
      en: A forget gate of 1 erases the old cell state.
      zh: 遗忘门取 1 时，旧的细胞状态被清除。
    why:
      en: A value of 1 keeps it, and 0 erases it.
      zh: 取 1 是完全保留，取 0 才是清除。
  sum-to-one:
    says:
      en: The forget and input gates always add up to 1.
      zh: 遗忘门与输入门的取值之和总是等于 1。
    why:
      en: They have separate weights. It is the GRU that ties the two shares.
      zh: 两者的权重相互独立；把这两个比例绑定的是 GRU。
  candidate-positive:
    says:
      en: The candidate, like the gates, can never be negative.
      zh: 候选状态与门一样，绝不会取负值。
    why:
      en: It comes from tanh, and lies between −1 and 1.
      zh: 它是 tanh 的输出，取值在 −1 与 1 之间。
  gates-fixed:
    says:
      en: After training, a gate has one value for the whole sequence.
      zh: 训练结束后，每个门在整个序列上的取值保持不变。
    why:
      en: The weights are fixed, but the gates depend on the input and the state.
      zh: 固定的是权重，门的取值随输入和状态变化。
    contradicts: same-inputs
  output-erases:
    says:
      en: The output gate sets how much of the old cell state is kept.
      zh: 输出门决定上一步的细胞状态有多少被保留。
    why:
      en: That is the forget gate. The output gate scales the hidden state.
      zh: 那是遗忘门的作用；输出门缩放的是隐藏状态。
    contradicts: closed-output
