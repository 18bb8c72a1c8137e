topic: 8.lstm-gradient
tests: [8.lstm-gradient, lstm-cell-path, lstm-equations, lstm-structure, gates-ease-vanishing]
shows: [gates-ease-vanishing]
parts:
  explain:
    kind: open
    ask:
      en: |
        Write the update of an LSTM's cell state, and use it to explain why gradients reach further back than in a
        plain RNN. Can they still vanish?
      zh: 写出 LSTM 细胞状态的更新公式，并据此解释 LSTM 的梯度为什么比普通 RNN 传得更远。梯度是否仍可能消失？
    rubric:
      - en: Gives the additive update $C_t = f_t \odot C_{t-1} + i_t \odot \tilde{C}_t$.
        zh: 写出加法形式的更新 $C_t = f_t \odot C_{t-1} + i_t \odot \tilde{C}_t$。
      - en: Says that along the cell state each step multiplies the gradient by $f_t$ alone.
        zh: 指出沿细胞状态回传时，每步只乘以 $f_t$。
      - en: Contrasts the plain RNN, which multiplies by $W_{hh}$ and the derivative of tanh at every step.
        zh: 对比普通 RNN：每步都要乘以 $W_{hh}$ 和 tanh 的导数。
      - en: Says that the network can learn to keep $f_t$ near 1.
        zh: 指出网络可以学会使 $f_t$ 接近 1。
      - en: Says that vanishing is eased but still possible, when the forget gates are small.
        zh: 指出梯度消失只是得到缓解，遗忘门较小时仍会发生。
    solution:
      en: |
        The update is $C_t = f_t \odot C_{t-1} + i_t \odot \tilde{C}_t$. Along the cell state only, a step back
        multiplies the gradient elementwise by $f_t$. A plain RNN multiplies by $W_{hh}$ and the derivative of tanh
        at every step, and that product easily dies out. The LSTM can learn to hold $f_t$ near 1 for what it must
        remember, and the gradient then passes almost unchanged. Yet $f_t < 1$, and a product of small forget gates
        still tends to 0, so vanishing is eased and not abolished.
      zh: |
        更新公式为 $C_t = f_t \odot C_{t-1} + i_t \odot \tilde{C}_t$。只沿细胞状态回传时，
        每一步仅把梯度逐元素乘以 $f_t$；而普通 RNN 每步都要乘以 $W_{hh}$ 和 tanh 的导数，连乘后很容易衰减。
        对需要记住的信息，LSTM 可以学会使 $f_t$ 接近 1，梯度便几乎无损地通过。但 $f_t < 1$，
        较小的遗忘门连乘后仍趋于 0，因此梯度消失只是得到缓解，并未根除。
