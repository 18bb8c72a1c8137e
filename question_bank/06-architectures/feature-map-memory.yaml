topic: 6.memory
difficulty: 1
given:
  channels: {one_of: [24, 32, 64, 96]}
  side: {one_of: [28, 40, 56, 112]}
  batch: {one_of: [16, 24, 32, 64]}
text:
  en: |
    For each image, a layer outputs a $<<channels>> \times <<side>> \times <<side>>$ feature map. Count this output
    alone, with no gradients. 1 KiB is $2^{10}$ bytes and 1 MiB is $2^{20}$ bytes.
  zh: |
    某层对每幅图像输出 $<<channels>> \times <<side>> \times <<side>>$ 的特征图。只计该输出，不含梯度。
    1 KiB 为 $2^{10}$ 字节，1 MiB 为 $2^{20}$ 字节。
parts:
  one:
    kind: bytes
    unit: KiB
    places: 1
    ask:
      en: How much memory does it take for one image in float32?
      zh: 以 float32 存储，一幅图像的输出需要多少显存？
    answer: memory.tensor((channels, side, side))
    solution:
      en: 'A value takes 4 bytes: $<<channels>> \cdot <<side>>^2 \cdot 4 / 2^{10} = <<answer>>$.'
      zh: 每个数值占 4 字节：$<<channels>> \cdot <<side>>^2 \cdot 4 / 2^{10} = <<answer>>$。
  many:
    kind: bytes
    unit: MiB
    places: 2
    ask:
      en: How much does it take for a batch of <<batch>> images in FP16?
      zh: 以 FP16 存储，<<batch>> 幅图像的批量需要多少显存？
    answer: one * batch / 2
    solution:
      en: 'A value now takes 2 bytes: $<<batch>> \cdot <<channels>> \cdot <<side>>^2 \cdot 2 / 2^{20} = <<answer>>$.'
      zh: 此时每个数值占 2 字节：$<<batch>> \cdot <<channels>> \cdot <<side>>^2 \cdot 2 / 2^{20} = <<answer>>$。
mistakes:
  counted-values:
    one: one / 4
    many: one * batch
  decimal-units:
    one: one * 1.024
    many: right(many) * 2**20 / 10**6
  batch-omitted:
    many: one / 2
  memory-wrong-precision:
    many: one * batch
