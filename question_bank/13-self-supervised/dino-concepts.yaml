topic: 13.moco-dino
difficulty: 2
shows:
- dino
tests:
- dino
about:
  en: DINO
  zh: DINO
facts:
  no-negatives:
    says:
      en: It learns features without using negative pairs.
      zh: 它在训练的过程中不需要使用负样本对。
    why:
      en: The student is trained to agree with the teacher, whose output is centred and sharpened to prevent collapse.
      zh: 学生网络学习与教师网络的输出保持一致；教师的输出经过中心化和锐化，以防止坍缩。
  matches:
    says:
      en: The student learns to match the teacher's output distribution.
      zh: 学生网络学习拟合教师网络的输出分布。
    why:
      en: The loss is a cross-entropy between the two outputs.
      zh: 损失是两者输出之间的交叉熵。
  teacher-average:
    says:
      en: The teacher's weights are a moving average of the student's weights.
      zh: 教师网络权重是学生网络权重的滑动平均。
    why:
      en: The teacher comes from the student, hence "self-distillation".
      zh: 教师来自学生自身，所以称为自蒸馏。
  views:
    says:
      en: Teacher and student are compared on different views of an image.
      zh: 教师与学生在同一图像的不同视图上比较。
    why:
      en: Agreement across views is what makes the features useful.
      zh: 要求不同视图的输出一致，才能学到有用的特征。
myths:
  supervised-teacher:
    says:
      en: The teacher is first trained on a labelled data set.
      zh: 教师网络要先在带标签的数据集上训练好。
    why:
      en: No labels are used. The teacher develops along with the student.
      zh: 它不使用标签，教师是随学生一起演变的。
    contradicts: teacher-average
  teacher-gradient:
    says:
      en: Gradients of the loss update both teacher and student.
      zh: 损失的梯度会更新教师和学生。
    why:
      en: The gradient is stopped at the teacher.
      zh: 教师网络不接收梯度。
    contradicts: teacher-average
  bigger-teacher:
    says:
      en: The teacher has a larger, deeper architecture than the student has.
      zh: 教师网络的结构要比学生网络更大、更深。
    why:
      en: They have the same architecture.
      zh: 两者的结构相同。
    contradicts: [teacher-average]
  named-outputs:
    says:
      en: Each of its outputs stands for an object class named by people.
      zh: 其输出的每一维对应一个人工定义的类别。
    why:
      en: The output dimensions have no given meaning.
      zh: 输出的各个维度没有预先规定的含义。
