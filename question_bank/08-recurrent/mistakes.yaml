last-use-only:
  did: {en: counted only the last use of the shared weight, zh: 只算了共享权重的最后一次使用}
  why:
    en: The weight acts at every step, so its gradient is the sum of a term from each.
    zh: 该权重在每个时间步都被使用，梯度是各步贡献之和。
first-use-only:
  did: {en: followed only the one chain back to the first step, zh: 只算了回到第一步的那一条路径}
  why:
    en: That chain is one term. Every later use of the weight adds another.
    zh: 这条链只是其中一项，权重在之后每一步的使用都还要再加一项。
recurrent-weight-omitted:
  did: {en: left the recurrent weight out of the chain rule, zh: 链式法则中漏乘了循环权重}
  why:
    en: Each step back multiplies by the recurrent weight as well as by the activation's derivative.
    zh: 每回传一步，除激活函数的导数外还要乘以循环权重。
state-tanh-omitted:
  did: {en: left the tanh out of the state update, zh: 更新隐藏状态时漏了 tanh}
  why:
    en: The weighted sum goes through tanh before it becomes the state.
    zh: 加权和要经过 tanh 才是隐藏状态。
initial-state-reused:
  did: {en: used the initial state at every step, zh: 每一步都用了初始状态}
  why:
    en: Each step reads the state that the step before it produced.
    zh: 每一步读入的都是上一步算出的状态。
rnn-weights-swapped:
  did: {en: swapped the input and recurrent weights, zh: 混淆了输入权重与循环权重}
  why:
    en: The recurrent weight multiplies the previous state, and the input weight multiplies the input.
    zh: 循环权重乘上一步的状态，输入权重乘当前输入。
rnn-matrix-transposed:
  did:
    en: multiplied by the transpose in the forward pass
    zh: 前向计算时误用了转置矩阵
  why:
    en: With column vectors, each entry of $Wh$ is a row of $W$ times $h$.
    zh: 采用列向量时，$Wh$ 的每个分量是 $W$ 的一行与 $h$ 的内积。
rnn-bias-dropped:
  did: {en: left the bias out of the weighted sum, zh: 加权和中漏加了偏置}
  why: {en: The bias is added before the activation., zh: 应先加偏置，再经过激活函数。}
  credit: 0.5
tanh-not-inverted:
  did: {en: took the state for the weighted sum, zh: 把隐藏状态当成了加权和}
  why:
    en: The state is the tanh of the weighted sum, so undo the tanh first.
    zh: 隐藏状态是加权和的 tanh，应先求反函数。
previous-state-ignored:
  did: {en: ignored the previous state, zh: 忽略了上一步的隐藏状态}
  why:
    en: The weighted sum has a term from the previous state as well as one from the input.
    zh: 加权和中既有输入项，也有上一步状态的项。
params-times-steps:
  did:
    en: multiplied the parameters by the number of steps
    zh: 把参数量乘以了时间步数
  why: {en: All steps share one set of weights., zh: 所有时间步共享同一组权重。}
recurrent-matrix-omitted:
  did: {en: left out the hidden-to-hidden weights, zh: 漏算了隐藏层到隐藏层的权重}
  why:
    en: Each affine map also reads the previous state, through an $H \times H$ matrix.
    zh: 每个仿射变换还要通过 $H \times H$ 的矩阵读入上一步的状态。
affine-maps-miscounted:
  did: {en: counted the gates but not the candidate, zh: 只数了门，漏了候选状态}
  why:
    en: The candidate has weights too, so an LSTM has 4 affine maps and a GRU has 3.
    zh: 候选状态也有权重，因此 LSTM 有 4 个仿射变换，GRU 有 3 个。
gated-cell-as-plain:
  did: {en: counted a gated cell as a plain RNN, zh: 把门控单元当成普通 RNN 计算}
  why:
    en: Each gate, and the candidate, has weights of its own.
    zh: 每个门和候选状态都有各自的权重。
one-direction-counted:
  did: {en: counted only one direction, zh: 只算了一个方向}
  why:
    en: A bidirectional layer has two cells with separate weights, and outputs both states.
    zh: 双向层有两个权重独立的单元，并输出两个方向的状态。
stacked-input-width-wrong:
  did: {en: gave the upper layer the wrong input size, zh: 弄错了上层的输入维数}
  why:
    en: An upper layer reads the whole output of the layer below it.
    zh: 上层的输入是其下方一层的完整输出。
earlier-losses-ignored:
  did: {en: used only the last step's loss, zh: 只用了最后一步的损失}
  why:
    en: The loss is a sum over the steps, and each term sends back a gradient.
    zh: 损失是各时间步之和，每一项都会回传梯度。
later-gradient-ignored:
  did: {en: ignored the gradient from later steps, zh: 忽略了后续时间步传回的梯度}
  why:
    en: A state affects its own step and all later ones, and the two gradients add.
    zh: 状态既影响本步，也影响之后各步，两部分梯度应相加。
current-state-for-previous:
  did:
    en: multiplied by the new state instead of the previous one
    zh: 误乘了当前状态而非上一步状态
  why:
    en: The local gradient of a product is its other factor, here the state from the step before.
    zh: 乘积的局部梯度是另一个因子，这里是上一步的状态。
truncation-ignored:
  did: {en: backpropagated past the cut, zh: 梯度越过了截断处}
  why:
    en: Truncation treats the state that enters a chunk as a constant.
    zh: 截断时，传入本段的状态被视为常数。
state-reset-at-cut:
  did: {en: reset the state at the cut, zh: 在截断处把状态清零}
  why:
    en: Truncation stops the gradient, but the state still carries forward.
    zh: 截断只阻断梯度，状态仍会传入下一段。
bptt-transpose-omitted:
  did: {en: left out the transpose going back, zh: 反向传播时漏了转置}
  why:
    en: For $z = Wh$, the gradient at $h$ is $W^\top$ times the gradient at $z$.
    zh: 对 $z = Wh$，$h$ 的梯度等于 $W^\top$ 乘以 $z$ 的梯度。
bptt-outer-reversed:
  did: {en: took the outer product the wrong way round, zh: 外积的次序写反}
  why:
    en: For $z = Wh$, the gradient at $W$ is the gradient at $z$ times $h^\top$.
    zh: 对 $z = Wh$，$W$ 的梯度等于 $z$ 的梯度乘以 $h^\top$。
sigmoid-slope-for-tanh:
  did:
    en: used the sigmoid's derivative for tanh
    zh: 把 tanh 的导数写成了 sigmoid 的导数
  why:
    en: For $h = \tanh z$ the derivative is $1 - h^2$, not $h(1 - h)$.
    zh: $h = \tanh z$ 的导数是 $1 - h^2$，不是 $h(1 - h)$。
one-factor-too-many:
  did: {en: multiplied by one factor too many, zh: 多乘了一个因子}
  why:
    en: From step $k$ to step $T$ there are $T - k$ transitions.
    zh: 从第 $k$ 步到第 $T$ 步只有 $T - k$ 次状态转移。
step-factors-added:
  did: {en: added the factors of the steps, zh: 把各步的因子相加}
  why:
    en: Along one path, the chain rule multiplies the factors.
    zh: 沿同一条路径，链式法则是把各因子相乘。
threshold-step-rounded-down:
  did: {en: rounded the number of steps down, zh: 把步数向下取整}
  why:
    en: One step fewer has not yet crossed the threshold, so round up.
    zh: 少一步还未越过阈值，应向上取整。
  credit: 0.5
entries-raised-to-power:
  did: {en: raised each entry to the power, zh: 对矩阵逐元素求幂}
  why:
    en: A matrix power is a repeated matrix product.
    zh: 矩阵的幂是矩阵连乘，不是逐元素求幂。
clipped-per-element:
  did: {en: clipped each entry on its own, zh: 逐元素裁剪}
  why:
    en: Clipping by norm scales the whole gradient by one factor, and keeps its direction.
    zh: 按范数裁剪是把整个梯度乘以同一个系数，方向不变。
small-gradient-scaled-up:
  did: {en: scaled up a gradient below the threshold, zh: 放大了未超过阈值的梯度}
  why:
    en: A gradient whose norm is within the threshold is left as it is.
    zh: 范数未超过阈值的梯度保持不变。
clipping-l1-norm:
  did: {en: used the sum of absolute values as the norm, zh: 把绝对值之和当成了范数}
  why:
    en: The L2 norm is the root of the sum of squares.
    zh: L2 范数是平方和的平方根。
clipped-per-tensor:
  did: {en: clipped with one tensor's norm, zh: 只按单个张量的范数裁剪}
  why:
    en: The global norm is taken over the gradients of all parameters together.
    zh: 全局范数要对所有参数的梯度一起计算。
clipped-to-unit-norm:
  did: {en: scaled the gradient to norm 1, zh: 把梯度的范数缩放成了 1}
  why:
    en: After clipping, the norm equals the threshold.
    zh: 裁剪后的范数应等于阈值。
candidate-sigmoid:
  did: {en: used the sigmoid for the candidate, zh: 候选状态误用了 sigmoid}
  why:
    en: The gates use the sigmoid. The candidate uses tanh, so it can be negative.
    zh: 门用 sigmoid；候选状态用 tanh，因而可以取负值。
lstm-output-tanh-omitted:
  did: {en: left out the tanh on the cell state, zh: 输出时漏了细胞状态的 tanh}
  why:
    en: The hidden state is $o_t \odot \tanh(C_t)$.
    zh: 隐藏状态是 $o_t \odot \tanh(C_t)$。
forget-input-swapped:
  did: {en: swapped the forget and input gates, zh: 混淆了遗忘门与输入门}
  why:
    en: The forget gate multiplies the old cell state, and the input gate multiplies the candidate.
    zh: 遗忘门乘旧的细胞状态，输入门乘候选状态。
forget-gate-inverted:
  did:
    en: took the forget gate as the share that is lost
    zh: 把遗忘门当成了丢弃的比例
  why:
    en: The forget gate is the share of the old cell state that is kept.
    zh: 遗忘门的值是旧细胞状态被保留的比例。
lstm-output-from-old-cell:
  did: {en: read the output from the old cell state, zh: 用旧的细胞状态计算输出}
  why:
    en: The hidden state is read from the cell state after its update.
    zh: 隐藏状态要由更新后的细胞状态算出。
cell-path-extra-factor:
  did: {en: put an extra factor on the cell-state path, zh: 在细胞状态路径上多乘了因子}
  why:
    en: Along the cell state, a step multiplies by the forget gate alone, with no weight and no derivative of tanh.
    zh: 沿细胞状态回传时，每步只乘遗忘门，不含权重，也不含 tanh 的导数。
lstm-output-gate-omitted:
  did: {en: left the output gate out of the chain rule, zh: 链式法则中漏乘了输出门}
  why:
    en: Since $h_t = o_t \odot \tanh(C_t)$, the gradient that reaches $C_t$ from $h_t$ has the factor $o_t$.
    zh: 由于 $h_t = o_t \odot \tanh(C_t)$，从 $h_t$ 传到 $C_t$ 的梯度含有因子 $o_t$。
gate-derivative-omitted:
  did: {en: left out the derivative of the gate's sigmoid, zh: 漏乘了门的 sigmoid 导数}
  why:
    en: Going back through a gate $f = \sigma(a)$ multiplies the gradient by $f(1 - f)$.
    zh: 梯度反向通过门 $f = \sigma(a)$ 时要乘以 $f(1 - f)$。
gate-bias-as-gate:
  did: {en: took the gate's bias for the gate's value, zh: 把门的偏置当成了门的取值}
  why:
    en: The gate is the sigmoid of its weighted sum.
    zh: 门的取值是加权和经过 sigmoid 的结果。
gru-update-swapped:
  did: {en: swapped $z$ and $1 - z$, zh: 混淆了 $z$ 与 $1 - z$}
  why:
    en: In the equations given, $z$ keeps the old state and $1 - z$ lets in the candidate.
    zh: 在题目给出的公式中，$z$ 保留旧状态，$1 - z$ 引入候选状态。
gru-reset-skipped:
  did: {en: left out the reset gate, zh: 漏乘了重置门}
  why:
    en: The candidate sees the old state only after the reset gate has scaled it.
    zh: 旧状态要先乘以重置门，再参与候选状态的计算。
gru-reset-after-matrix:
  did: {en: applied the reset gate after the matrix, zh: 先乘矩阵后乘重置门}
  why:
    en: In the equations given, the reset gate scales the state before the matrix mixes its entries.
    zh: 在题目给出的公式中，重置门先作用于状态，再与矩阵相乘。
backward-rnn-run-forward:
  did: {en: ran the backward RNN from the start, zh: 反向 RNN 仍从序列开头算起}
  why:
    en: The backward direction reads the last input first.
    zh: 反向 RNN 最先读入的是最后一个输入。
backward-states-misaligned:
  did: {en: paired states of different positions, zh: 拼接了不同位置的状态}
  why:
    en: The output at a position joins the two states that have just read that position's input.
    zh: 某位置的输出由刚读完该位置输入的两个状态拼接而成。
context-from-first-state:
  did:
    en: took the encoder's first state as the context
    zh: 把编码器的第一个状态当成了上下文向量
  why:
    en: The context is the encoder's last state, the only one that has seen the whole input.
    zh: 上下文向量是编码器的最后一个状态，只有它读完了整个输入。
context-used-once:
  did:
    en: gave the context to the first decoder step only
    zh: 只在解码的第一步使用了上下文向量
  why:
    en: This decoder reads the same context at every step.
    zh: 该解码器每一步都读入同一个上下文向量。
decoder-output-not-fed-back:
  did: {en: fed the start token again in place of the previous output, zh: 仍把起始符而非上一步的输出送入解码器}
  why:
    en: Each decoder step reads the output of the step before.
    zh: 解码器每一步都要读入上一步的输出。
