# Wide coverage, few points a part, chapters 11-14 as choices only, and the two drawings.
title: {en: Final examination, zh: 期末考试}
duration: 120
points: 100
sections:
  - title: {en: Single choice, zh: 单项选择题}
    chapters: 1-14
    kinds: [choice]
    count: 20
    points: 20
  - title: {en: Multiple answers, zh: 不定项选择题}
    chapters: 3-14
    kinds: [multi]
    count: 5
    points: 10
  - title: {en: Worked problems, zh: 解答题}
    fixed: [two-layer-net-step, small-cnn-audit]
    chapters: 4-9
    starred: true
    kinds: [calculation]
    count: 7
    points: 44
  - title: {en: Short answers, zh: 简答题}
    fixed: [rnn-evolution-explain]
    chapters: 6-9
    starred: true
    kinds: [short]
    count: 2
    points: 10
  - title: {en: Diagrams, zh: 画图题}
    fixed: [diagram-lstm-draw, diagram-transformer-draw]
    kinds: [drawing]
    points: 16
