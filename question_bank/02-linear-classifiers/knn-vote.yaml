topic: 2.knn
difficulty: 2
given:
  P: {between: [-5, 6], shape: [5, 2]}
  query: {between: [-2, 3], shape: [2]}
  classes: {sample: 'shuffled([1, 2, 3])'}
  labels: {sample: 'shuffled(concat(classes, classes[:2]))'}
require:
  - distinct(dist)
  - min(dist) > 0
  - not distinct(votes)
  - one != order[0] + 1
text:
  en: |
    A k-nearest-neighbour classifier uses the L1 distance and an unweighted vote. The rows of $P$ are its five
    training points, and $y$ holds their classes. The query is $q = <<query>>$.
    $$P = <<P>>, \qquad y = <<show.column(labels)>>$$
  zh: |
    K 近邻分类器使用 L1 距离和等权投票。$P$ 的各行是 5 个训练点，$y$ 是它们的类别，查询点为 $q = <<query>>$。
    $$P = <<P>>, \qquad y = <<show.column(labels)>>$$
steps:
  order: argsort(dist)
  votes: '[labels[i] for i in order[:3]]'
parts:
  dist:
    kind: matrix
    ask:
      en: Find the distance from $q$ to each point, in the order of the rows.
      zh: 按行的顺序写出 $q$ 到各点的距离。
    answer: knn.distances(P, query, 1)
    solution:
      en: |
        The first is $|<<P[0, 0]>> - <<query[0]>>| + |<<P[0, 1]>> - <<query[1]>>| = <<dist[0]>>$, and all five are
        $<<answer>>$.
      zh: |
        第一个为 $|<<P[0, 0]>> - <<query[0]>>| + |<<P[0, 1]>> - <<query[1]>>| = <<dist[0]>>$，
        五个距离为 $<<answer>>$。
  one:
    kind: integer
    points: 1
    ask:
      en: Which class is predicted with $k = 1$? Give its number.
      zh: 写出 $k = 1$ 时预测类别的编号。
    answer: labels[order[0]]
    solution:
      en: Row <<order[0] + 1>> is nearest, and its class is $<<answer>>$.
      zh: 第 <<order[0] + 1>> 行的点最近，其类别为 $<<answer>>$。
  three:
    kind: integer
    ask:
      en: Which class is predicted with $k = 3$? Give its number.
      zh: 写出 $k = 3$ 时预测类别的编号。
    answer: knn.vote(votes)
    solution:
      en: The three nearest have classes $<<show.list(votes)>>$, so class $<<answer>>$ wins.
      zh: 最近三个点的类别为 $<<show.list(votes)>>$，多数为类别 $<<answer>>$。
mistakes:
  l1-l2-distances-swapped:
    dist: round(knn.distances(P, query, 2), 2)
  nearest-neighbour-decides:
    three: one
