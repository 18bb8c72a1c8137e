topic: 2.knn
difficulty: 1
about: {en: the k-nearest-neighbour classifier, zh: K 近邻分类器}
facts:
  stores:
    says:
      en: Training consists only of storing the labelled examples.
      zh: 其训练只是把带标签的样本存储下来。
    why: {en: The work is put off until a query arrives., zh: 计算都推迟到预测时进行。}
  query:
    says:
      en: A brute-force query slows down as the training set grows.
      zh: 训练集越大，暴力搜索的预测就越慢。
    why:
      en: It computes a distance to each stored example.
      zh: 它要计算到每个已存样本的距离。
  outliers:
    says:
      en: A larger $k$ can lessen the effect of a mislabelled point.
      zh: 增大 $k$ 可以减小个别错标样本的影响。
    why: {en: Its neighbours can outvote it., zh: 周围的样本可以在投票中胜过它。}
  metric:
    says:
      en: The L1 and L2 distances can pick different nearest neighbours.
      zh: L1 与 L2 距离选出的最近邻可能不同。
    why:
      en: L2 punishes one large difference more than several small ones.
      zh: 相比多个小差异，L2 对单个大差异更敏感。
  ties:
    says:
      en: With three classes, an odd $k$ cannot rule out a tied vote.
      zh: 有三个类别时，$k$ 取奇数也不能保证没有平票。
    why:
      en: Three neighbours can belong to three different classes.
      zh: 三个邻居可以分属三个不同的类别。
myths:
  slow-training:
    says:
      en: Training is slow, but each prediction is then very fast.
      zh: 训练过程很慢，但之后的每一次预测都很快。
    why:
      en: Training just stores the data. Prediction is the slow part.
      zh: 训练只需存储数据，慢的是预测。
    contradicts: [stores, query]
  train-k:
    says:
      en: The best $k$ is the one with the highest training accuracy.
      zh: 最好的 $k$ 就是使训练准确率最高的那个 $k$。
    why:
      en: That favours $k = 1$, where each point finds itself. Use validation data.
      zh: 这会偏向 $k = 1$，因为每个点的最近邻是它自己；应使用验证集。
  larger-better:
    says:
      en: Raising $k$ always raises the accuracy on unseen data.
      zh: 增大 $k$ 总能提高新数据上的准确率。
    why:
      en: A very large $k$ predicts the commonest class everywhere.
      zh: $k$ 很大时，处处都会预测为样本最多的类别。
  linear:
    says:
      en: Its boundary between two classes must be a single hyperplane.
      zh: 两个类别之间的决策边界一定是一个超平面。
    why:
      en: The boundary follows the data and can have many pieces.
      zh: 边界随数据分布而定，可以由许多段组成。
  pixels:
    says:
      en: Pixel distance is a reliable measure of similarity in meaning.
      zh: 像素距离能可靠地衡量语义上的相似程度。
    why:
      en: A small shift or tint gives a large distance with the same content.
      zh: 轻微的平移或变色就会产生很大的距离，而内容不变。
