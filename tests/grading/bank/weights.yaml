topic: 1.sums
given:
  inputs: {between: [11, 60]}
  units: {between: [5, 9]}
text: A layer has <<inputs>> inputs and <<units>> units.
parts:
  count: {kind: integer, as: choice, ask: Its parameters., answer: (inputs + 1) * units, solution: <<answer>>}
mistakes:
  no-bias: {count: inputs * units}
  added: {count: inputs + units}
