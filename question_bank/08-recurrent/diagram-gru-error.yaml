topic: 8.rnn-variants
difficulty: 2
diagram: gru
shows: [gru-structure, gate-count]
tests: [gru-structure]
given:
  error: {sample: figure.pick_error(diagram)}
text:
  en: |
    This figure of a GRU cell has one error. With reset gate $r_t$ and update gate $z_t$, the cell should compute $\tilde{h}_t = \tanh(W x_t + U(r_t \odot h_{t-1}) + b)$ and $h_t = z_t \odot h_{t-1} + (1 - z_t) \odot \tilde{h}_t$.

    <<figure.of(diagram, error=error)>>
  zh: |
    下面这幅 GRU 单元的结构图中有一处错误。记重置门为 $r_t$、更新门为 $z_t$，该单元应当计算 $\tilde{h}_t = \tanh(W x_t + U(r_t \odot h_{t-1}) + b)$，$h_t = z_t \odot h_{t-1} + (1 - z_t) \odot \tilde{h}_t$。

    <<figure.of(diagram, error=error)>>
parts:
  where:
    kind: choice
    ask: {en: 'Which part is wrong?', zh: 错在哪一部分？}
    options: error.options
    ordered: true
    answer: error.answer
    solution: |
      <<error.text>>

      <<figure.solved(diagram, error=error)>>
