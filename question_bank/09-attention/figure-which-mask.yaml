topic: 9.decoder
difficulty: 1
shows: transformer-structure
tests: 9.decoder
given:
  n: {between: [4, 5]}
  order: {sample: 'shuffled(range(4))'}
  tokens: {between: [7, 20]}
steps:
  causal: attention.causal_mask(n)
  masks: '[causal, causal.T, 1 - causal.T, 1 - causal]'
  names: "['causal', 'backwards', 'past_only', 'future_only']"
  panels: '[plot.mask(masks[case]) for case in order]'
text:
  en: |
    In these attention masks, a dark cell is one that the query may not attend to.
    <<plot.beside(panels)>>
  zh: |
    在下列注意力掩码中，深色格子表示该查询不能关注对应的键。
    <<plot.beside(panels)>>
parts:
  panel:
    kind: choice
    ask:
      en: Which does the original Transformer's decoder use in its self-attention?
      zh: 原始 Transformer 解码器的自注意力使用哪一个？
    ordered: true
    options: "[record(id=names[case], text=number) for case, number in zip(order, ['(1)', '(2)', '(3)', '(4)'])]"
    answer: names[0]
    solution:
      en: A position sees itself and all earlier positions, so only the cells above the diagonal are dark.
      zh: 每个位置可以看到自身及之前的所有位置，故只有对角线以上的格子为深色。
  blocked:
    kind: integer
    ask:
      en: For a target of <<tokens>> tokens, how many of one head's scores does that mask block?
      zh: 目标序列有 <<tokens>> 个词元时，该掩码屏蔽一个头中的多少个得分？
    answer: tokens * (tokens - 1) // 2 + (tokens if panel in names[2:] else 0)
    solution: $<<tokens>> \cdot <<tokens - 1>> / 2 = <<answer>>$
mistakes:
  masked-diagonal:
    panel: names[2]
