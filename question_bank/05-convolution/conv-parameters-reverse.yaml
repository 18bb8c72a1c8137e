topic: 5.conv-params
given:
  depth: {between: [4, 24], step: 2}
  c_out: {one_of: [16, 20, 32, 40]}
  kernel: {one_of: [3, 5]}
  total: conv.params(depth, c_out, kernel)
  budget: {between: [25000, 60000], step: 5000}
text:
  en: |
    A conv layer has <<c_out>> filters of size $<<kernel>> \times <<kernel>>$, and <<total>> parameters, biases
    included.
  zh: 某卷积层有 <<c_out>> 个 $<<kernel>> \times <<kernel>>$ 的卷积核，连同偏置共有 <<total>> 个参数。
parts:
  c_in:
    kind: integer
    ask:
      en: How many channels does its input have?
      zh: 其输入有多少个通道？
    answer: (total // c_out - 1) // kernel**2
    solution:
      en: |
        $(K^2 C_{\mathrm{in}} + 1) C_{\mathrm{out}} = <<total>>$ gives
        $C_{\mathrm{in}} = (<<total>> / <<c_out>> - 1) / <<kernel>>^2 = <<answer>>$.
      zh: |
        由 $(K^2 C_{\mathrm{in}} + 1) C_{\mathrm{out}} = <<total>>$ 得 $C_{\mathrm{in}} = (<<total>> / <<c_out>> - 1) / <<kernel>>^2 = <<answer>>$。

  most:
    kind: integer
    ask:
      en: |
        A new layer on the same input uses $7 \times 7$ filters with biases, and may have at most <<budget>>
        parameters. What is the largest number of filters that it can have?
      zh: 对同一输入改用带偏置的 $7 \times 7$ 卷积核，要求参数不超过 <<budget>> 个。卷积核个数的最大值是多少？
    answer: budget // conv.params(c_in, 1, 7)
    solution: $\lfloor <<budget>> / (7^2 \cdot <<c_in>> + 1) \rfloor = <<answer>>$
mistakes:
  kernel-side-not-squared:
    c_in: (total // c_out - 1) // kernel
    most: budget // (7 * c_in + 1)
  input-channels-omitted:
    most: budget // 50
