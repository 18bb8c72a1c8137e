topic: 9.attention-types
difficulty: 1
shows: 9.attention-types
tests: 9.attention-types
given:
  module:
    one_of:
      - type: 1
        does:
          en: |-
            averages each feature map to one number, passes these through a small MLP, and multiplies each map by one of
            the results
          zh: 把每张特征图平均成一个数，送入小型 MLP，再用所得的各个系数分别乘以对应的特征图
      - type: 2
        does:
          en: predicts one $H \times W$ map of weights, and multiplies every feature map by it
          zh: 预测一张 $H \times W$ 的权重图，并把它乘到每张特征图上
      - type: 3
        does:
          en: gives each frame of a clip one score, and averages the frames' features with the softmax of these scores
          zh: 给视频片段的每一帧打一个分，再按这些得分的 softmax 对各帧特征加权平均
      - type: 4
        does:
          en: |-
            runs a $3 \times 3$ and a $5 \times 5$ convolution side by side, and blends their outputs with two weights
            predicted from the input
          zh: 并行地做 $3 \times 3$ 和 $5 \times 5$ 卷积，再用由输入预测出的两个权重融合二者的输出
parts:
  which:
    kind: choice
    ask:
      en: A module <<module.does>>. Which type of attention is this?
      zh: 某模块<<module.does>>。这属于哪类注意力？
    options:
      channel:
        en: Channel attention
        zh: 通道注意力
      spatial:
        en: Spatial attention
        zh: 空间注意力
      temporal:
        en: Temporal attention
        zh: 时间注意力
      branch:
        en: Branch attention
        zh: 分支注意力
    answer: channel if module.type == 1 else spatial if module.type == 2 else temporal if module.type == 3 else branch
    solution:
      en: |
        Attention is named after what its weights choose among: feature maps (channel), locations (spatial), frames
        (temporal) or parallel paths (branch).
      zh: 注意力按其权重的作用对象分类：特征图（通道）、位置（空间）、帧（时间）或并行路径（分支）。
