topic: 5.cnn-pattern
difficulty: 1
shows: [5.cnn-pattern]
tests: [pooling-has-no-parameters]
given:
  n: {between: [2, 4]}
  m: {between: [3, 5]}
  k: {between: [1, 2]}
parts:
  count:
    kind: integer
    as: choice
    ask:
      en: |
        A CNN has <<m>> stages, each made of <<n>> conv-ReLU pairs and one max pool. Then come <<k + 1>> FC layers
        with ReLUs between them, and a softmax. How many of its layers have learnable parameters?
      zh: |
        某 CNN 有 <<m>> 个阶段，每个阶段由 <<n>> 组“卷积加 ReLU”和一个最大池化层组成；
        其后是 <<k + 1>> 个全连接层（层间有 ReLU）和 softmax。其中有多少层含可学习参数？
    answer: n * m + k + 1
    solution:
      en: 'Only conv and FC layers have parameters: $<<n>> \cdot <<m>> + <<k + 1>> = <<answer>>$.'
      zh: 只有卷积层和全连接层含参数：$<<n>> \cdot <<m>> + <<k + 1>> = <<answer>>$。
mistakes:
  pool-given-parameters:
    count: count + m
  relu-given-parameters:
    count: count + n * m + k
  stack-counted-once:
    count: m + k + 1
  fc-layers-not-counted:
    count: n * m
