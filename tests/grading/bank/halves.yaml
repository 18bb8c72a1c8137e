# half = 6, first = 13, second = 19, spread = 5 (or 4)
topic: 1.sums
given: {total: 12, extra: 7}
text: Take <<total>> and <<extra>>.
steps:
  half: total // 2
parts:
  first: {kind: integer, ask: The first., answer: half + extra, solution: <<answer>>}
  second: {kind: integer, ask: The second., answer: first + half, solution: <<answer>>}
  spread: {kind: integer, ask: The spread., answer: total - extra, also: total - extra - 1, solution: <<answer>>}
mistakes:
  doubled: {second: first + 3 * half}
  not-halved: {half: total}
