topic: 3.sgd-problems
difficulty: 2
shows: 3.sgd-problems
tests: 3.sgd-problems
given:
  kind: {between: [0, 2]}
  low: {sample: 'sample.symmetric("minimum")'}
  mixed: {sample: 'sample.symmetric("saddle")'}
  H: array([low.matrix, -low.matrix, mixed.matrix][kind])
text:
  en: |
    A smooth loss of two parameters has zero gradient at a point, where its Hessian is $H$.
    $$H = <<H>>$$
  zh: |
    某二元光滑损失函数在一点处梯度为 0，该点的 Hessian 矩阵为 $H$。
    $$H = <<H>>$$
parts:
  values:
    kind: matrix
    ask:
      en: Find the eigenvalues of $H$, the smaller first.
      zh: 求 $H$ 的特征值，按从小到大的顺序作答。
    answer: round(optim.eigenvalues(H), 6)
    solution:
      en: |
        They sum to the trace, $<<H[0, 0] + H[1, 1]>>$, and multiply to the determinant,
        $<<H[0, 0] * H[1, 1] - H[0, 1]**2>>$. So they are $<<answer>>$.
      zh: |
        两个特征值之和等于迹 $<<H[0, 0] + H[1, 1]>>$，之积等于行列式 $<<H[0, 0] * H[1, 1] - H[0, 1]**2>>$，
        故为 $<<answer>>$。
  point:
    kind: choice
    points: 1
    ask:
      en: What kind of point is it?
      zh: 该点是
    options:
      lowest:
        text: {en: A local minimum, zh: 局部极小点}
        why: {en: Two positive eigenvalues give a minimum., zh: 特征值均为正时为极小点。}
      highest:
        text: {en: A local maximum, zh: 局部极大点}
        why: {en: Two negative eigenvalues give a maximum., zh: 特征值均为负时为极大点。}
      saddle:
        text: {en: A saddle point, zh: 鞍点}
        why: {en: Eigenvalues of both signs give a saddle., zh: 特征值有正有负时为鞍点。}
    answer: lowest if min(values) > 0 else highest if max(values) < 0 else saddle
mistakes:
  hessian-diagonal-as-eigenvalues:
    values: sorted(diag(H))
