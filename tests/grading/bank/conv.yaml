topic: 1.sums
given:
  size: {between: [20, 90]}
  kernel: {one_of: [3, 5]}
  filters: {one_of: [6, 12, 24]}
text: An image of side <<size>> meets <<filters>> filters of side <<kernel>>.
parts:
  side: {kind: integer, ask: The output's side., answer: size - kernel + 1, solution: <<answer>>}
  values: {kind: integer, ask: Its values., answer: filters * side**2, solution: <<answer>>}
  memory: {kind: bytes, ask: Its bytes in float32., answer: 4 * values, solution: <<answer>>}
mistakes:
  no-plus-one: {side: size - kernel}
  no-filters: {values: side**2}
  in-bits: {memory: 32 * values}
