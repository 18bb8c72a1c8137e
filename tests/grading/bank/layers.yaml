# one = 40, both = 40 + 33 = 73
topic: 1.sums
given: {inputs: 3, hidden: 10, outputs: 3}
text: A net has <<inputs>>, <<hidden>> and <<outputs>> units.
parts:
  one: {kind: integer, ask: The first layer., answer: (inputs + 1) * hidden, solution: <<answer>>}
  both: {kind: integer, ask: Both layers., answer: one + (hidden + 1) * outputs, solution: <<answer>>}
mistakes:
  no-bias: {one: inputs * hidden, both: one + hidden * outputs}
