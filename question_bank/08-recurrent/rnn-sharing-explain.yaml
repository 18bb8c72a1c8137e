topic: 8.rnn-step
difficulty: 1
tests: [8.rnn-step, rnn-structure]
parts:
  explain:
    kind: open
    ask:
      en: |
        Write the equations of a plain RNN's state and output. Explain why one RNN can read sequences of any
        length, and give two drawbacks of computing in this way.
      zh: |
        写出普通 RNN 的隐藏状态和输出的计算公式，解释同一个 RNN 为什么能处理任意长度的序列，
        并指出这种计算方式的两个缺点。
    rubric:
      - en: Gives $h_t = \tanh(W_{hh} h_{t-1} + W_{xh} x_t)$ and $y_t = W_{hy} h_t$, with or without biases.
        zh: 写出 $h_t = \tanh(W_{hh} h_{t-1} + W_{xh} x_t)$ 和 $y_t = W_{hy} h_t$（偏置可有可无）。
      - en: Says that all steps share the weights, so the same model serves any length.
        zh: 指出各时间步共享权重，因此同一个模型适用于任意长度。
      - en: Gives a drawback, such as that the steps cannot run in parallel.
        zh: 指出一个缺点，如各时间步无法并行。
      - en: Gives a second drawback, such as that distant inputs are forgotten.
        zh: 指出另一个缺点，如难以记住久远的输入。
    solution:
      en: |
        The state is $h_t = \tanh(W_{hh} h_{t-1} + W_{xh} x_t)$ and the output is $y_t = W_{hy} h_t$. The same
        three matrices act at every step, and the past is summed up in a state of fixed size, so a longer sequence
        only repeats the step more often. But $h_t$ must wait for $h_{t-1}$, so the steps run one after another and
        the time grows with the length. And the state is rewritten at every step, so distant inputs are forgotten
        in practice.
      zh: |
        隐藏状态为 $h_t = \tanh(W_{hh} h_{t-1} + W_{xh} x_t)$，输出为 $y_t = W_{hy} h_t$。
        每一步都使用同样的三个矩阵，历史信息被概括在固定维数的状态中，序列变长只需多重复几步。
        但 $h_t$ 必须等待 $h_{t-1}$，各步只能串行计算，耗时随长度增长；而且状态每一步都被改写，
        实际上难以记住久远的输入。
