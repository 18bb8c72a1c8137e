topic: 8.bptt
shows: [8.bptt, 8.rnn-step]
tests: [8.bptt, truncated-bptt]
about: {en: backpropagation through time (BPTT), zh: 时间反向传播（BPTT）}
facts:
  terms-add:
    says:
      en: A shared weight's gradient is the sum of terms from all its uses.
      zh: 共享权重的梯度是它在所有时间步上的贡献之和。
    why:
      en: Gradients add where a value is used more than once.
      zh: 一个量被多次使用时，各处的梯度相加。
  memory:
    says:
      en: Standard full BPTT needs more memory for a longer sequence.
      zh: 序列越长，标准的完整 BPTT 占用的显存越多。
    why:
      en: It keeps every step's activations for the backward pass.
      zh: 每一步的激活值都要留到反向传播时使用。
  state-carries:
    says:
      en: Truncated BPTT passes the state on from chunk to chunk.
      zh: 截断 BPTT 把隐藏状态从一段传到下一段。
    why:
      en: It cuts the backward pass, not the forward one.
      zh: 被截断的是反向传播，而不是前向传播。
  stops-at-cut:
    says:
      en: In truncated BPTT, gradients flow only within a chunk.
      zh: 截断 BPTT 中，梯度只在一段之内传播。
    why:
      en: The state that enters a chunk is treated as a constant.
      zh: 传入本段的状态被视为常数。
  later-losses:
    says:
      en: A state gets gradient from the losses of later steps too.
      zh: 隐藏状态也会收到后续时间步损失的梯度。
    why: {en: It affects them through the later states., zh: 它通过后续状态影响这些损失。}
myths:
  last-only:
    says:
      en: A shared weight gets gradient only from its last use.
      zh: 共享权重的梯度只来自它在最后一步的使用。
    why: {en: Every use contributes a term., zh: 每一次使用都贡献一项。}
    contradicts: terms-add
  resets:
    says:
      en: Truncated BPTT must reset the state before each chunk.
      zh: 截断 BPTT 须在每段开始前把隐藏状态清零。
    why:
      en: The state carries on. Only its gradient is cut.
      zh: 状态照常传递，被切断的只是梯度。
    contradicts: state-carries
  exact:
    says:
      en: Truncated BPTT always gives the same gradient as full BPTT.
      zh: 截断 BPTT 得到的梯度总与完整 BPTT 相同。
    why: {en: It drops the terms that cross a cut., zh: 它舍弃了跨越截断处的那些项。}
    contradicts: stops-at-cut
  updates-midway:
    says:
      en: BPTT updates the weights after each step of its backward pass.
      zh: BPTT 每回传一个时间步就更新一次权重。
    why:
      en: It sums the terms of the steps, and then updates once.
      zh: 它先把各步的贡献累加起来，再更新一次。
    contradicts: terms-add
  earlier-losses:
    says:
      en: A state gets gradient from the losses of earlier steps too.
      zh: 隐藏状态也会收到此前时间步损失的梯度。
    why:
      en: A state cannot affect a loss that was computed before it.
      zh: 状态无法影响在它之前算出的损失。
    contradicts: later-losses
