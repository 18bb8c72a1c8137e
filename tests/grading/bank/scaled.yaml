# triple = [[3, 6, 9], [12, 15, 18]], sums = [18, 45]
topic: 1.sums
given:
  X: array([[1, 2, 3], [4, 5, 6]])
text: Take $X = <<X>>$.
parts:
  triple: {kind: matrix, points: 3, ask: Three times X., answer: 3 * X, solution: <<answer>>}
  sums:
    kind: matrix
    ask: Its row sums.
    answer: sum(triple, axis=1)
    solution: <<answer>>
