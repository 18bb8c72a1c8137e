topic: 1.speed
difficulty: 1
given:
  slow: {between: [30, 50], step: 5}
  fast: {between: [slow + 20, 110], step: 10}
  minutes: {one_of: [12, 18, 24, 30, 45]}
  hours: {between: [1, 3]}
text: |
  A train runs at <<slow>> km/h for <<minutes>> minutes, then at <<fast>> km/h for <<hours>> h.
steps:
  time:
    value: minutes / 60
    solution: The first stage takes $<<minutes>> / 60 = <<time>>$ h.
parts:
  distance:
    kind: number
    unit: km
    ask: How far does it go?
    answer: slow * time + fast * hours
    solution: $<<slow>> \cdot <<time>> + <<fast>> \cdot <<hours>> = <<answer>>$
  average:
    kind: number
    places: 1
    unit: km/h
    ask: What is its average speed?
    # Built on `distance`, so a student who got that wrong can still earn this part.
    answer: distance / (time + hours)
    solution: $<<distance>> / (<<time>> + <<hours>>) = <<answer>>$
mistakes:
  minutes-as-hours:
    time: minutes
  speeds-averaged:
    average: (slow + fast) / 2
