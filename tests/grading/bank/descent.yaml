# grad = 4.5, new = 1.55, ratio = 100 * exp(-1.55) / 3 = 7.0749
topic: 1.sums
given: {w: 3, a: 1.5, x0: 2, lr: 0.1}
text: Take w = <<w>>, a = <<a>>, x = <<x0>> and a rate of <<lr>>.
steps:
  decay: exp(-new)
parts:
  grad: {kind: number, places: 2, ask: The gradient., answer: w * a, solution: <<answer>>}
  new: {kind: number, places: 2, ask: The new x., answer: x0 - lr * grad, solution: <<answer>>}
  ratio: {kind: number, places: 3, ask: The ratio., answer: 100 * decay / w, solution: <<answer>>}
mistakes:
  added: {grad: w + a + 1}
