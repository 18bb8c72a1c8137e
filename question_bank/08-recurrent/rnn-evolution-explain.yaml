topic: 8.evolution
minutes: 8
tests: [8.evolution, evolution-steps, gates-ease-vanishing]
parts:
  explain:
    kind: open
    lines: 12
    ask:
      en: |
        Explain how sequence models evolved from the plain RNN to the Transformer. Name five main stages in order,
        counting these two, and for each say what it changed and which problem that solved.
      zh: |
        阐述序列模型从普通 RNN 到 Transformer 的演化过程：按顺序写出五个主要阶段（含首尾两个），
        并说明每个阶段做了什么改进、解决了什么问题。
    rubric:
      - en: 'Plain RNN: a recurrent state with shared weights handles any length. Its vanishing gradients may be named here or under the next stage.'
        zh: 普通 RNN：用循环状态和共享权重处理任意长度的序列（其梯度消失问题写在本阶段或下一阶段均可）。
      - en: 'LSTM and GRU: gates ease vanishing gradients, or keep long-range information.'
        zh: LSTM 与 GRU：用门控缓解梯度消失，或保留长程信息。
      - en: 'Encoder-decoder: input and output may differ in length. Its bottleneck may be named here or under the next stage.'
        zh: 编码器-解码器：输入、输出可以不等长（其瓶颈写在本阶段或下一阶段均可）。
      - en: 'Attention: each output step looks back at all the encoder''s states, which removes the bottleneck.'
        zh: 注意力：每个输出步都回看编码器的全部状态，消除了瓶颈。
      - en: |
          Transformer: self-attention replaces recurrence, so positions run in parallel, or any two are one step
          apart.
        zh: Transformer：以自注意力取代循环，各位置可并行计算，或任意两个位置一步可达。
    solution:
      en: |
        1. The **plain RNN** updates one state with shared weights, so it reads sequences of any length. Its
        gradient is a long product, which vanishes or explodes, so it learns distant dependencies poorly.
        2. The **LSTM and GRU** add gates and update their memory by addition. This gives gradients a direct path
        and eases vanishing.
        3. The **encoder-decoder** reads the input into a context vector and generates from it, so the two lengths
        may differ. That one vector is a bottleneck for long inputs.
        4. **Attention** gives each output step its own weighted sum of all the encoder's states. The bottleneck is
        gone, but the steps still run one after another.
        5. The **Transformer** drops recurrence for self-attention and positional encoding. Positions are trained
        in parallel and any two are one step apart, at a cost quadratic in the length.
      zh: |
        1. **普通 RNN** 用共享权重不断更新一个状态，能处理任意长度的序列；但梯度是一长串因子的连乘，容易消失或爆炸，
        难以学习长程依赖。
        2. **LSTM 与 GRU** 引入门控，并以加法更新记忆，为梯度提供直接通路，缓解了梯度消失。
        3. **编码器-解码器**先把输入压缩为上下文向量，再据此生成输出，两者可以不等长；但对长输入而言，
        单一向量成为瓶颈。
        4. **注意力**让每个输出步各自对编码器的全部状态加权求和，消除了瓶颈，但各步仍须串行计算。
        5. **Transformer** 以自注意力和位置编码取代循环，训练时各位置可并行，任意两个位置一步可达，
        代价是计算量随长度平方增长。
