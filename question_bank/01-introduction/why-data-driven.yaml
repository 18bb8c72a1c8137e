topic: 1.data-driven
difficulty: 1
parts:
  explain:
    kind: open
    ask:
      en: |
        Why are image classifiers not written as a list of rules? Describe the three steps of the data-driven
        approach that is used instead.
      zh: 为什么不用手写规则来实现图像分类？请说明取而代之的数据驱动方法的三个步骤。
    rubric:
      - en: Says that appearance varies too much for fixed rules, or that each class would need new rules.
        zh: 指出物体外观变化太大，固定规则难以涵盖，或每个类别都要重写规则。
      - en: Collects images with their labels.
        zh: 收集图像及其标签。
      - en: Trains a classifier on them with a learning algorithm.
        zh: 用学习算法在这些数据上训练分类器。
      - en: Evaluates it on images not used in training.
        zh: 在未参与训练的图像上评估。
    solution:
      en: |
        An object's pixels change with viewpoint, lighting, pose and occlusion, so hand-written rules are brittle,
        and each new class needs new ones. Instead we collect labelled images, train a classifier on them, and
        evaluate it on images that it has not seen.
      zh: |
        物体的像素随视角、光照、姿态和遮挡而变化，手写规则很脆弱，而且每增加一个类别都要重写。
        数据驱动方法先收集带标签的图像，再用它们训练分类器，最后在未见过的图像上评估。
