topic: 8.rnn-variants
shows: [8.rnn-variants, gate-count]
tests: [8.rnn-variants, gru-structure, bidirectional-outputs]
about:
  en: GRUs, stacked RNNs and bidirectional RNNs
  zh: GRU 以及深层、双向循环网络
facts:
  one-state:
    says:
      en: A GRU passes only one state vector from step to step.
      zh: GRU 在时间步之间只传递一个状态向量。
    why:
      en: It has a hidden state and no separate cell state.
      zh: 它只有隐藏状态，没有独立的细胞状态。
  reset-role:
    says:
      en: A GRU's reset gate sets how much old state the candidate sees.
      zh: GRU 的重置门决定候选状态使用多少旧状态。
    why:
      en: It scales the old state inside the candidate's formula.
      zh: 在候选状态的公式中，它对旧状态进行缩放。
  whole-input:
    says:
      en: A bidirectional RNN needs the whole input before its first output.
      zh: 双向 RNN 必须得到整个输入才能给出首个输出。
    why:
      en: The backward direction starts from the last input.
      zh: 反向的计算从最后一个输入开始。
  stacked-input:
    says:
      en: An upper RNN layer reads the states of the layer below.
      zh: 深层 RNN 中，上层的输入是下层的隐藏状态。
    why:
      en: The lower layer's states form its input sequence.
      zh: 下层的状态序列就是它的输入序列。
  fewer-params:
    says:
      en: At equal sizes, a GRU has fewer parameters than an LSTM.
      zh: 维数相同时，GRU 的参数比 LSTM 少。
    why: {en: It has 3 affine maps against 4., zh: 它有 3 个仿射变换，而 LSTM 有 4 个。}
myths:
  gru-cell:
    says:
      en: A GRU keeps a cell state as well as its hidden state.
      zh: GRU 在隐藏状态之外还另外保存细胞状态。
    why: {en: That is the LSTM., zh: 这是 LSTM 的做法。}
    contradicts: one-state
  gru-output-gate:
    says:
      en: A GRU's two gates are a forget gate and an output gate.
      zh: GRU 所使用的两个门分别是遗忘门和输出门。
    why:
      en: They are the reset and update gates. It has no output gate.
      zh: 它们是重置门和更新门，GRU 没有输出门。
    contradicts: reset-role
  live-prediction:
    says:
      en: A bidirectional RNN suits predicting the next word as a user types.
      zh: 双向 RNN 适合在用户输入时实时预测下一个词。
    why:
      en: The words that its backward direction needs do not exist yet.
      zh: 反向计算所需的后文此时还不存在。
    contradicts: whole-input
  layers-share:
    says:
      en: All layers of a stacked RNN must share one set of weights.
      zh: 深层 RNN 的所有层必须共享同一组权重。
    why:
      en: Weights are shared over time. Each layer has its own.
      zh: 权重沿时间共享，各层则有各自的权重。
  backward-is-backprop:
    says:
      en: A bidirectional RNN's second direction is its backpropagation.
      zh: 双向 RNN 的第二个方向就是它的反向传播过程。
    why:
      en: It is a second forward computation, over the reversed input.
      zh: 它是对逆序输入的另一次前向计算。
