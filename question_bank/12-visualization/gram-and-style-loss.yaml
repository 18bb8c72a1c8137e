topic: 12.gram
difficulty: 2
shows: [12.gram, style-losses]
given:
  F: {shape: [2, 4], between: [0, 3]}
  S: {shape: [2, 4], between: [0, 3]}
  target: visualize.gram(S)
require:
  - gram != target
  - gram > 0
text:
  en: |
    A layer's feature map has 2 channels of size $2 \times 2$. With one flattened channel in each row, it is $F = <<F>>$.
    Its Gram matrix is $G = FF^\top$, not normalized. The style image's Gram matrix at this layer is $G^s = <<target>>$.
  zh: |
    某层的特征图有 2 个 $2 \times 2$ 的通道，把每个通道展平为一行，得 $F = <<F>>$。其 Gram 矩阵为 $G = FF^\top$，不做归一化。
    风格图像在该层的 Gram 矩阵为 $G^s = <<target>>$。
parts:
  gram:
    kind: matrix
    ask: {en: Find $G$., zh: 求 $G$。}
    answer: visualize.gram(F)
    solution: |
      $G_{11} = <<show.squares(F[0])>> = <<gram[0][0]>>$

      $G_{12} = G_{21} = <<show.dot(F[0], F[1])>> = <<gram[0][1]>>$

      $G_{22} = <<show.squares(F[1])>> = <<gram[1][1]>>$

      $G = <<answer>>$
  loss:
    kind: number
    ask:
      en: Find the style loss $\sum_{i,j} (G_{ij} - G^s_{ij})^2$.
      zh: 求风格损失 $\sum_{i,j} (G_{ij} - G^s_{ij})^2$。
    answer: sum((gram - target)**2)
    solution: $<<show.squares(flatten(gram - target))>> = <<answer>>$
mistakes:
  gram-normalized-unasked:
    gram: gram / 8
  style-loss-halved:
    loss: loss / 2
  style-differences-unsquared:
    loss: sum(abs(gram - target))
  style-pair-counted-once:
    loss: loss - (gram[0][1] - target[0][1])**2
