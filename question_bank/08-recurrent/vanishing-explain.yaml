topic: 8.vanishing
tests: [8.vanishing, rnn-jacobian, gates-ease-vanishing, clipping-remedy]
parts:
  explain:
    kind: open
    ask:
      en: |
        Using $\partial h_T / \partial h_1$, explain why the gradients of a plain tanh RNN can vanish or explode
        over a long sequence. Give one remedy for each.
      zh: |
        结合 $\partial h_T / \partial h_1$，解释采用 tanh 的普通 RNN 在长序列上为什么会出现梯度消失或梯度爆炸，
        并各给出一种对策。
    rubric:
      - en: Writes it as a product of $T - 1$ factors $\mathrm{diag}(1 - h_t^2)\, W_{hh}$.
        zh: 写成 $T - 1$ 个因子 $\mathrm{diag}(1 - h_t^2)\, W_{hh}$ 的连乘。
      - en: Says that small factors (a saturated tanh, or a top singular value below 1) make it shrink exponentially.
        zh: 指出因子较小（tanh 饱和，或最大奇异值小于 1）时，乘积按指数衰减。
      - en: Says that large factors (a top singular value, or an eigenvalue's magnitude, above 1) can make it grow exponentially.
        zh: 指出因子较大（最大奇异值或特征值的模大于 1）时，乘积可能按指数增长。
      - en: Gives a remedy for explosion, such as gradient clipping.
        zh: 给出一种应对梯度爆炸的方法，如梯度裁剪。
      - en: Gives a remedy for vanishing, such as a gated cell (LSTM or GRU).
        zh: 给出一种应对梯度消失的方法，如 LSTM、GRU 等门控单元。
    solution:
      en: |
        By the chain rule, $\partial h_T / \partial h_1$ is the product of $T - 1$ factors
        $\mathrm{diag}(1 - h_t^2)\, W_{hh}$. The derivative of tanh is at most 1, and near 0 when it saturates. If
        the top singular value of $W_{hh}$ is below 1, the product shrinks exponentially, and distant steps hardly
        affect learning. If it is above 1, the product can grow exponentially and upset training. Clipping the
        gradient's norm handles explosion. Vanishing is eased by a gated cell, such as the LSTM or GRU, whose memory is
        updated by addition.
      zh: |
        由链式法则，$\partial h_T / \partial h_1$ 是 $T - 1$ 个因子 $\mathrm{diag}(1 - h_t^2)\, W_{hh}$ 的连乘。
        tanh 的导数不超过 1，饱和时接近 0。若 $W_{hh}$ 的最大奇异值小于 1，乘积按指数衰减，
        久远的时间步几乎不影响学习；若大于 1，乘积可能按指数增长，使训练不稳定。梯度爆炸可用梯度裁剪解决；
        梯度消失可改用 LSTM、GRU 等以加法更新记忆的门控单元来缓解。
