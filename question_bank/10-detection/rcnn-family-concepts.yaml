topic: 10.rcnn-family
difficulty: 2
shows: [10.rcnn-family, faster-rcnn-structure]
about:
  en: R-CNN, Fast R-CNN and Faster R-CNN
  zh: R-CNN、Fast R-CNN 与 Faster R-CNN
facts:
  per-region:
    says:
      en: R-CNN runs its CNN once for each proposal.
      zh: R-CNN 对每个候选区域分别运行一次 CNN。
    why:
      en: That is about 2000 passes an image, which makes it slow.
      zh: 每幅图像约需 2000 次前向传播，所以很慢。
  once:
    says:
      en: Fast R-CNN runs its backbone network only once for each image.
      zh: Fast R-CNN 对每幅图像只运行一次骨干网络。
    why:
      en: Regions are cropped from the shared feature map.
      zh: 各区域从共享的特征图上裁取。
  external:
    says:
      en: Fast R-CNN still relies on an external method for its proposals.
      zh: Fast R-CNN 的候选区域仍由外部算法给出。
    why:
      en: It uses selective search, which becomes the bottleneck.
      zh: 它使用选择性搜索，这成了速度瓶颈。
  shared:
    says:
      en: Faster R-CNN's RPN and detection head share backbone features.
      zh: Faster R-CNN 的 RPN 与检测头共用骨干特征。
    why:
      en: So the proposals cost little extra.
      zh: 因此生成候选区域的额外开销很小。
  four-losses:
    says:
      en: Faster R-CNN has class and box losses in both of its stages.
      zh: Faster R-CNN 的两个阶段都有分类和回归损失。
    why:
      en: That makes four losses in all.
      zh: 一共四个损失。
myths:
  rcnn-shares:
    says:
      en: R-CNN crops its proposals from a shared feature map.
      zh: R-CNN 从共享的特征图上裁取候选区域。
    why:
      en: It crops and warps the image itself.
      zh: 它直接裁剪并缩放原图。
    contradicts: per-region
  fast-rpn:
    says:
      en: Fast R-CNN replaces selective search with a learned network.
      zh: Fast R-CNN 用可学习的网络取代选择性搜索。
    why:
      en: That step came with Faster R-CNN.
      zh: 这是 Faster R-CNN 的改进。
    contradicts: external
  one-stage:
    says:
      en: Faster R-CNN is a detector with only one stage.
      zh: Faster R-CNN 是只有一个阶段的检测器。
    why:
      en: It first proposes regions, then classifies and refines them.
      zh: 它先生成候选区域，再对其分类并修正。
    contradicts: [four-losses, shared]
  faster-svm:
    says:
      en: Faster R-CNN classifies its regions with separate SVMs.
      zh: Faster R-CNN 用单独训练的 SVM 对区域分类。
    why:
      en: R-CNN did that. Faster R-CNN has a softmax head.
      zh: 那是 R-CNN 的做法；Faster R-CNN 用 softmax 分类头。
  fewer:
    says:
      en: Fast R-CNN's speed-up comes mainly from using far fewer proposals.
      zh: Fast R-CNN 的提速主要来自减少候选区域的数量。
    why:
      en: It comes from sharing the convolutions among the proposals.
      zh: 提速来自各候选区域共享卷积计算。
