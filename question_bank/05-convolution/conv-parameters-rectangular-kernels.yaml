topic: 5.conv-params
difficulty: 1
given:
  c_in: {one_of: [8, 12, 16, 20]}
  middle: {one_of: [10, 24, 32]}
  c_out: {one_of: [40, 48, 64]}
  kernel: {one_of: [3, 5, 7]}
parts:
  total:
    kind: integer
    as: choice
    ask:
      en: |
        A map with <<c_in>> channels goes through <<middle>> filters of size $1 \times <<kernel>>$, and then
        <<c_out>> filters of size $<<kernel>> \times 1$. Both layers have biases. How many parameters do they have
        together?
      zh: |
        <<c_in>> 通道的特征图先经过 <<middle>> 个 $1 \times <<kernel>>$ 的卷积核，
        再经过 <<c_out>> 个 $<<kernel>> \times 1$ 的卷积核，两层都带偏置。两层共有多少个参数？
    answer: (kernel * c_in + 1) * middle + (kernel * middle + 1) * c_out
    solution:
      en: |
        A layer has $(K_h K_w C_{\mathrm{in}} + 1) C_{\mathrm{out}}$, so the two have
        $(<<kernel>> \cdot <<c_in>> + 1) \cdot <<middle>> + (<<kernel>> \cdot <<middle>> + 1) \cdot <<c_out>> = <<answer>>$.
      zh: |
        每层有 $(K_h K_w C_{\mathrm{in}} + 1) C_{\mathrm{out}}$ 个参数，
        故共有 $(<<kernel>> \cdot <<c_in>> + 1) \cdot <<middle>> + (<<kernel>> \cdot <<middle>> + 1) \cdot <<c_out>> = <<answer>>$ 个。

mistakes:
  biases-omitted:
    total: total - middle - c_out
  input-channels-omitted:
    total: (kernel + 1) * (middle + c_out)
  bias-per-input-channel:
    total: (kernel + 1) * middle * (c_in + c_out)
