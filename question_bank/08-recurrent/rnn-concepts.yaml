topic: 8.rnn-step
difficulty: 1
tests: [8.rnn-step, rnn-structure]
about: {en: the plain tanh RNN, zh: 普通 RNN（采用 tanh）}
facts:
  shared:
    says:
      en: All the time steps use the same weight matrices.
      zh: 所有时间步都使用同一组权重矩阵。
    why: {en: One cell is applied again and again., zh: 同一个单元被反复使用。}
  any-length:
    says:
      en: One trained model can read sequences of different lengths.
      zh: 同一个训练好的模型能读入不同长度的序列。
    why:
      en: A longer sequence only repeats the step more often.
      zh: 序列变长只需多重复几步。
  serial:
    says:
      en: A state can be computed only after the state before it.
      zh: 只有算出前一个状态，才能计算下一个状态。
    why:
      en: The previous state is an input to each step.
      zh: 每一步都以上一步的状态为输入。
  bounded:
    says:
      en: A computed state's entries never leave the range from −1 to 1.
      zh: 算出的隐藏状态，各分量总在 −1 与 1 之间。
    why: {en: They are outputs of tanh., zh: 它们都是 tanh 的输出。}
  history:
    says:
      en: A state can depend on inputs from many time steps earlier.
      zh: 隐藏状态可以依赖于许多步之前的输入。
    why:
      en: Each state depends on the one before, and so on back to the start.
      zh: 每个状态都依赖前一个状态，可一直追溯到开头。
myths:
  own-weights:
    says:
      en: Every time step learns its own weight matrices.
      zh: 每个时间步各自学习一组权重矩阵。
    why: {en: The weights are shared over time., zh: 权重在各时间步之间共享。}
    contradicts: [shared, any-length]
  state-grows:
    says:
      en: The hidden state gains entries as more of the input is read.
      zh: 读入的序列越长，隐藏状态的维数也就越高。
    why:
      en: Its size is fixed, however long the sequence.
      zh: 无论序列多长，状态的维数都是固定的。
  order-free:
    says:
      en: Reordering the inputs never changes the final state.
      zh: 打乱输入的顺序，最终的状态总是不变。
    why:
      en: The inputs are folded in one at a time, so order matters.
      zh: 输入是逐个并入状态的，顺序会影响结果。
  two-inputs:
    says:
      en: A state depends only on the current and the previous input.
      zh: 隐藏状态只依赖当前输入和前一个输入。
    why:
      en: The previous state carries information from all earlier inputs.
      zh: 上一步的状态携带着此前所有输入的信息。
    contradicts: history
  same-size:
    says:
      en: The hidden state must have as many entries as an input vector.
      zh: 隐藏状态的维数必须与输入向量的维数相同。
    why:
      en: $W_{xh}$ maps between any two sizes.
      zh: $W_{xh}$ 可以在任意两种维数之间映射。
