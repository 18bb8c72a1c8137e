# The eight questions that Auto-Multiple-Choice is timed on, with the same numbers and solutions.
title: {en: Deep Learning, zh: 深度学习}
chapters:
  1:
    title: {en: Benchmark, zh: 基准测试}
    topics:
      1.mixed:
        title: {en: Mixed questions, zh: 综合题}
