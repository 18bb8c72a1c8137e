title: Marking practice
chapters:
  1:
    title: Everything
    topics:
      1.sums: {title: Sums}
      1.ideas: {title: Ideas}
      1.words: {title: Words}
