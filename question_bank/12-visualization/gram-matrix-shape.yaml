topic: 12.gram
difficulty: 1
tests: 12.gram
given:
  channels: {one_of: [64, 128, 256, 512]}
  height: {one_of: [7, 13, 14, 28]}
  width: {one_of: [10, 15, 20]}
parts:
  size:
    kind: shape
    ask:
      en: In style transfer, a layer's feature map is $<<channels>> \times <<height>> \times <<width>>$ ($C \times H \times W$). What is the shape of its Gram matrix, as rows × columns?
      zh: 风格迁移中，某层特征图的形状为 $<<channels>> \times <<height>> \times <<width>>$（$C \times H \times W$）。其 Gram 矩阵的形状是什么？按“行数 × 列数”作答。
    answer: (channels, channels)
    solution:
      en: Flattened, $F$ is $<<channels>> \times <<height * width>>$. Then $G = FF^\top$ has an entry for each pair of channels, and is <<answer>>.
      zh: 展平后 $F$ 为 $<<channels>> \times <<height * width>>$。$G = FF^\top$ 的每个元素对应一对通道，形状为 <<answer>>。
mistakes:
  gram-over-positions:
    size: (height * width, height * width)
