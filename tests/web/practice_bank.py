"""A small bank whose answers can be worked out from the page."""

import shutil

from quizgen.resources import shipped

FILES = {
    "course": """
title: {en: Shapes, zh: 图形}
languages: [en]
chapters:
  1:
    title: {en: Areas, zh: 面积}
    topics: {1.square: {title: Squares}}
  2:
    title: Words
    topics: {2.why: {title: Reasons}}
  3:
    title: Grids
    topics: {3.grid: {title: Rows}}
  4:
    title: Drawings
    topics: {4.draw: {title: Cells}}
  5:
    title: Picks
    topics: {5.pick: {title: Options}}
""",
    "mistakes": """
doubled:
  did: doubled the side
  why: An area is the side times itself.
""",
    "square": """
topic: 1.square
given:
  side: {between: [101, 999]}
text:
  en: A square has side <<side>> here.
  zh: 正方形的边长为 <<side>> 米。
parts:
  area: {kind: integer, ask: Its area, answer: side**2, solution: Multiplying gives <<area>>.}
  three: {kind: integer, ask: The area of three, answer: 3 * area, solution: Treble it.}
mistakes:
  doubled: {area: 2 * side}
""",
    "why": """
topic: 2.why
text: Explain.
parts:
  reason:
    kind: open
    ask: Why is a square a rectangle?
    solution: It has four right angles.
    rubric:
      - {text: Names the angles., points: 3}
      - {text: Counts the sides., points: 1}
""",
    "grid": """
topic: 3.grid
given:
  m: {value: 'array([[1, 2, 3], [4, 5, 6]])'}
text: Count to six.
parts:
  rows: {kind: matrix, ask: In two rows, answer: m, solution: Count.}
""",
    "cell": """
topic: 4.draw
diagram: residual
text: Draw a residual block.
parts:
  drawing: {kind: diagram, ask: Draw it., answer: diagram, solution: <<figure.of(diagram)>>}
""",
    "pick": """
topic: 5.pick
text: Pick.
parts:
  even:
    kind: multi
    ask: Which are even?
    options: {two: Two, three: Three, four: Four, five: Five}
    answer: '[two, four]'
    solution: Halve them.
""",
}


def write_bank(folder):
    (folder / "diagrams").mkdir(parents=True)
    shutil.copy(shipped("question_bank") / "diagrams" / "residual.yaml", folder / "diagrams")
    for name, text in FILES.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return str(folder)
