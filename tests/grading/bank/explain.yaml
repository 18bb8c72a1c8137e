topic: 1.words
text: Gradients may fade.
parts:
  term: {kind: text, ask: Name this., answer: [vanishing gradient], solution: <<answer>>}
  why:
    kind: open
    ask: Say why.
    solution: Many small factors multiply.
    rubric: [{text: Names the product, points: 2}, {text: Says that the factors are small, points: 2}]
