topic: 1.image-tensor
difficulty: 2
symbols: {N: integer, H: integer, W: integer, k: integer}
text:
  en: A batch holds $N$ RGB images of height $H$ and width $W$, at one byte per value.
  zh: 一个批量含 $N$ 幅高为 $H$、宽为 $W$ 的 RGB 图像，每个数值占 1 字节。
parts:
  before:
    kind: expression
    using: [N, H, W]
    ask:
      en: How many bytes does the batch take?
      zh: 该批量占多少字节？
    answer: 3 * N * H * W
    solution: $N \cdot H \cdot W \cdot 3 = <<answer>>$
  after:
    kind: expression
    ask:
      en: |
        Each image is enlarged to $k$ times its height and $k$ times its width, and stored at 4 bytes per value. How
        many bytes does the batch take now?
      zh: 把每幅图像的高和宽都放大为原来的 $k$ 倍，并改用每个数值 4 字节存储，此时该批量占多少字节？
    answer: before * k**2 * 4
    solution: $<<before>> \cdot k^2 \cdot 4 = <<answer>>$
mistakes:
  colour-channels-forgotten:
    before: N * H * W
  scaled-one-side-only:
    after: before * k * 4
  counted-values:
    after: before * k**2
