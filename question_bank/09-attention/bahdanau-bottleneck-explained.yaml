topic: 9.bahdanau
difficulty: 2
shows: [context-bottleneck]
tests: [9.bahdanau, seq2seq-structure, context-bottleneck]
parts:
  explain:
    kind: open
    ask:
      en: |
        Why does an RNN encoder-decoder without attention do badly on long sentences? Describe how Bahdanau attention
        forms the context at decoding step $t$, and why that helps.
      zh: |
        不带注意力的 RNN 编码器-解码器为什么难以处理长句？请说明 Bahdanau 注意力在第 $t$ 个解码步如何得到上下文向量，
        以及它为何能缓解该问题。
    rubric:
      - en: Says that one fixed-size vector must hold the whole sentence.
        zh: 指出整个句子被压缩进一个定长向量，形成瓶颈。
      - en: Scores each encoder state against the previous decoder state.
        zh: 用上一步的解码器状态对每个编码器状态打分。
      - en: Takes a softmax over the source positions, then the weighted sum of the encoder states.
        zh: 在源位置上做 softmax，再对编码器状态加权求和。
      - en: Says that each step gets its own context, drawn from the relevant words.
        zh: 指出每一步都有自己的上下文向量，可关注相关的源词。
    solution:
      en: |
        Without attention, the decoder sees the source through one vector $c$ of fixed size, which loses detail as
        sentences grow. Attention computes $e_{t,i} = f_{\mathrm{att}}(s_{t-1}, h_i)$ with a small network, takes
        $a_t = \mathrm{softmax}(e_t)$ over $i$, and uses $c_t = \sum_i a_{t,i} h_i$. Each step thus reads the source
        words it needs directly.
      zh: |
        没有注意力时，解码器只能通过一个定长向量 $c$ 获得源句信息，句子越长，丢失的细节越多。
        注意力用一个小网络计算 $e_{t,i} = f_{\mathrm{att}}(s_{t-1}, h_i)$，对 $i$ 做 softmax 得到 $a_{t,i}$，
        再取 $c_t = \sum_i a_{t,i} h_i$。这样每一步都能直接读取所需的源词。
