topic: 6.memory
difficulty: 3
given:
  millions: {between: [20, 140], step: 5}
  activations: {between: [40, 120], step: 10}
  capacity: {one_of: [6, 8, 12, 16]}
require:
  - 0.1 < (capacity * 2**30 - state) / (2 * activations * 2**20) % 1 < 0.9
text:
  en: |
    A network with $<<millions>> \times 10^6$ parameters is trained with Adam, and everything is stored in float32.
    For each image, the forward activations take <<activations>> MiB, and their gradients are stored as well. 1 MiB
    is $2^{20}$ bytes and 1 GiB is $2^{30}$ bytes.
  zh: |
    某网络有 $<<millions>> \times 10^6$ 个参数，用 Adam 训练，所有数值均以 float32 存储。
    每幅图像的前向激活值占 <<activations>> MiB，激活值的梯度也要保存。1 MiB 为 $2^{20}$ 字节，
    1 GiB 为 $2^{30}$ 字节。
parts:
  weights:
    kind: bytes
    unit: MiB
    places: 1
    ask:
      en: How much memory do the parameters alone take?
      zh: 仅参数本身需要多少显存？
    answer: 4 * millions * 10**6
    solution: $<<millions>> \cdot 10^6 \cdot 4 / 2^{20} = <<answer>>$
  state:
    kind: bytes
    unit: MiB
    places: 0
    ask:
      en: How much do the parameters, their gradients and Adam's state take together?
      zh: 参数、参数的梯度和 Adam 的状态共需多少显存？
    answer: 4 * weights
    solution:
      en: 'Each parameter has a value, a gradient and two moments: $4 \cdot <<weights / 2**20>> = <<answer>>$.'
      zh: 每个参数对应参数值、梯度和两个矩：$4 \cdot <<weights / 2**20>> = <<answer>>$。
  batch:
    kind: integer
    ask:
      en: What is the largest batch that fits in <<capacity>> GiB, if nothing else takes memory?
      zh: 若没有其他开销，<<capacity>> GiB 显存能容纳的批量大小的最大值是多少？
    answer: floor((capacity * 2**30 - state) / (2 * activations * 2**20))
    solution: $\lfloor (<<capacity>> \cdot 1024 - <<state / 2**20>>) / (2 \cdot <<activations>>) \rfloor = <<answer>>$
mistakes:
  counted-values:
    weights: weights / 4
  decimal-units:
    weights: weights * 2**20 / 10**6
  memory-one-adam-moment:
    state: 3 * weights
  memory-gradients-omitted:
    batch: floor((capacity * 2**30 - state) / (activations * 2**20))
  memory-weights-not-reserved:
    batch: capacity * 1024 // (2 * activations)
