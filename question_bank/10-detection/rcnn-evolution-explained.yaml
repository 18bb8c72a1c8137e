topic: 10.rcnn-family
difficulty: 2
tests: [10.rcnn-family, faster-rcnn-structure]
parts:
  explain:
    kind: open
    ask:
      en: |
        Trace the steps from R-CNN to Fast R-CNN to Faster R-CNN. For each step, name the bottleneck and the change
        that removed it.
      zh: 简述从 R-CNN 到 Fast R-CNN 再到 Faster R-CNN 的演进：每一步针对的速度瓶颈是什么？是如何解决的？
    rubric:
      - en: Says that R-CNN runs the CNN on every proposal, repeating work.
        zh: 指出 R-CNN 对每个候选区域都运行 CNN，计算重复。
      - en: Says that Fast R-CNN convolves the image once and pools each RoI from the shared features.
        zh: 指出 Fast R-CNN 对整图只做一次卷积，再从共享特征上做 RoI 池化。
      - en: Says that selective search then takes most of the time.
        zh: 指出此后选择性搜索成为瓶颈。
      - en: Says that Faster R-CNN learns proposals with an RPN on the same features.
        zh: 指出 Faster R-CNN 用 RPN 在同一特征图上学习生成候选区域。
    solution:
      en: |
        R-CNN warps about 2000 proposals and runs the CNN on each, although they overlap. Fast R-CNN runs the
        backbone once, and RoI pooling cuts a fixed-size feature from the shared map for each proposal. Most of the
        remaining time goes on selective search. Faster R-CNN replaces it with a region proposal network, which
        scores and adjusts anchors on the same feature map.
      zh: |
        R-CNN 把约 2000 个相互重叠的候选区域缩放后逐个送入 CNN。Fast R-CNN 只运行一次骨干网络，
        再用 RoI 池化从共享特征图上为每个候选区域取出固定大小的特征，此时时间主要花在选择性搜索上。
        Faster R-CNN 用区域建议网络（RPN）取而代之，在同一特征图上对锚框打分并修正。
