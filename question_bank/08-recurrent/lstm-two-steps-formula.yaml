topic: 8.lstm-step
shows: gate-count
tests: [lstm-equations, lstm-structure]
symbols: {f: probability, i: probability, o: probability, C_0: real, g_1: real, g_2: real}
text:
  en: |
    In a standard LSTM with one unit, the forget, input and output gates keep the constant values $f$, $i$ and $o$.
    The cell state starts at $C_0$. The candidates at steps 1 and 2, after their activation, are $g_1$ and $g_2$.
  zh: |
    只有一个单元的标准 LSTM 中，遗忘门、输入门、输出门的值分别恒为 $f$、$i$、$o$。细胞状态的初值为 $C_0$，
    第 1、2 步的候选状态（已经过激活函数）分别为 $g_1$、$g_2$。
steps:
  c1:
    value: f * C_0 + i * g_1
    solution: $C_1 = <<c1>>$
parts:
  h1:
    kind: expression
    using: [f, i, o, C_0, g_1]
    ask: {en: Find the hidden state $h_1$., zh: 求隐藏状态 $h_1$。}
    answer: o * tanh(c1)
    solution: $h_1 = o \tanh(C_1) = <<answer>>$
  c2:
    kind: expression
    ask: {en: Find the cell state $C_2$., zh: 求细胞状态 $C_2$。}
    answer: expand(f * c1 + i * g_2)
    solution: $C_2 = f C_1 + i g_2 = <<answer>>$
mistakes:
  forget-input-swapped:
    c1: i * C_0 + f * g_1
    c2: i * c1 + f * g_2
  forget-gate-inverted:
    c1: (1 - f) * C_0 + i * g_1
    c2: (1 - f) * c1 + i * g_2
  lstm-output-tanh-omitted:
    h1: o * c1
  lstm-output-from-old-cell:
    h1: o * tanh(C_0)
