topic: 1.ideas
about: numbers
facts:
  two-even: {says: Two is even., why: It is twice one.}
  three-odd: {says: Three is odd., why: It leaves one.}
  five-prime: {says: Five is prime., why: Nothing divides it.}
  nine-square: {says: Nine is a square., why: Of three.}
myths:
  one-prime: {says: One is prime., why: It is a unit.}
  six-odd: {says: Six is odd., why: It is twice three.}
  seven-square: {says: Seven is a square., why: It lies between two.}
  zero-negative: {says: Zero is negative., why: It has no sign.}
