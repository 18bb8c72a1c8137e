title: {en: Midterm examination, zh: 期中考试}
duration: 90
points: 100
chapters: 1-7
sections:
  - title: {en: Single choice, zh: 单项选择题}
    kinds: [choice]
    count: 12
    points: 24
  - title: {en: Multiple answers, zh: 不定项选择题}
    kinds: [multi]
    count: 4
    points: 12
  - title: {en: Worked problems, zh: 解答题}
    chapters: 2-7
    kinds: [calculation]
    count: 8
    points: 52
  - title: {en: Short answers, zh: 简答题}
    kinds: [short]
    count: 2
    points: 12
