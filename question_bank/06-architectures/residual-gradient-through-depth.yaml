topic: 6.resnet
shows: [6.resnet, residual-structure]
tests: [residual-structure]
given:
  slope: {one_of: [-0.2, -0.1, -0.05, 0.05, 0.1, 0.2]}
  blocks: {between: [4, 9]}
text:
  en: |
    A scalar network is a chain of <<blocks>> blocks, each with a branch $F$. At the current input, every branch
    has the derivative $F' = <<slope>>$. Find the derivative of the network's output with respect to its input in
    each case.
  zh: |
    某标量网络由 <<blocks>> 个块串联而成，每个块含一个分支 $F$。在当前输入下，各分支的导数均为 $F' = <<slope>>$。
    求下列两种情形下网络输出对输入的导数。
parts:
  plain:
    kind: number
    figures: 3
    ask:
      en: Each block outputs $F(x)$.
      zh: 每个块输出 $F(x)$。
    answer: slope**blocks
    solution:
      en: 'The derivatives multiply, and the gradient vanishes: $<<slope>>^<<blocks>> = <<answer>>$.'
      zh: 各块的导数连乘，梯度趋于消失：$<<slope>>^<<blocks>> = <<answer>>$。
  residual:
    kind: number
    figures: 3
    ask:
      en: Each block is residual, with an identity skip and no activation after the sum.
      zh: 每个块都是带恒等跳跃连接的残差块，相加后不再激活。
    answer: (1 + slope)**blocks
    solution:
      en: 'Each factor is $1 + F''$: $<<1 + slope>>^<<blocks>> = <<answer>>$.'
      zh: 每个因子变为 $1 + F'$：$<<1 + slope>>^<<blocks>> = <<answer>>$。
mistakes:
  residual-skip-omitted:
    residual: plain
  residual-factors-added:
    plain: slope * blocks
    residual: (1 + slope) * blocks
