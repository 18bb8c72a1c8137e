topic: 6.transfer
difficulty: 1
shows: [6.transfer]
given:
  features: {one_of: [256, 512, 1024, 2048]}
  classes: {between: [4, 20]}
  side: {one_of: [4, 7]}
parts:
  trained:
    kind: integer
    as: choice
    ask:
      en: |
        A pretrained CNN ends with a $<<features>> \times <<side>> \times <<side>>$ map ($C \times H \times W$),
        global average pooling, and an FC layer for 1000 classes. For a task with <<classes>> classes, that layer
        is replaced by a new FC layer with biases, and the rest is frozen. How many parameters are trained?
      zh: |
        某预训练 CNN 的末端依次为 $<<features>> \times <<side>> \times <<side>>$（$C \times H \times W$）的特征图、全局平均池化和 1000 类的全连接层。
        现用于 <<classes>> 类的新任务：把该层换成新的全连接层（带偏置），其余各层全部冻结。需要训练多少个参数？
    answer: layers.fc_params(features, classes)
    solution:
      en: |
        Pooling leaves <<features>> features, so the new layer has
        $(<<features>> + 1) \cdot <<classes>> = <<answer>>$.
      zh: |
        池化后剩下 <<features>> 个特征，
        故新的全连接层有 $(<<features>> + 1) \cdot <<classes>> = <<answer>>$ 个参数。
mistakes:
  biases-omitted:
    trained: features * classes
  one-bias-for-the-head:
    trained: features * classes + 1
  global-pool-skipped:
    trained: layers.fc_params(features * side**2, classes)
  old-head-counted:
    trained: layers.fc_params(features, 1000)
