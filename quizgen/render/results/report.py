"""The teacher's report on a class."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from quizgen.grading import statistics
from quizgen.grading.marks import ClassMarks
from quizgen.grading.statistics import QuestionStatistics
from quizgen.grading.statistics import mistakes as errors
from quizgen.grading.statistics.elsewhere import right_elsewhere
from quizgen.grading.statistics.keys import suspect_keys
from quizgen.render.layout import Layout
from quizgen.render.results import commands
from quizgen.render.results.page import ResultsPage

_DOT = 20
"""In pixels, as is the plot's usual size."""
_PLOT = (700, 250)


@dataclass(frozen=True)
class _Scatter:
    """Questions by the share earned and by discrimination. `y` runs from 0 at the top to 1."""

    questions: Sequence[QuestionStatistics]
    ticks: Sequence[float]

    def y(self, discrimination: float) -> float:
        return (self.ticks[-1] - discrimination) / (self.ticks[-1] - self.ticks[0])

    def nudges(self) -> list[int]:
        """How far sideways to move each dot, in pixels, so that it hides no other's number."""
        placed: list[tuple[float, float]] = []
        nudges = []
        for one in self.questions:
            x, y = (one.facility or 0) * _PLOT[0], self.y(one.discrimination or 0) * _PLOT[1]
            tries = (step * side for step in count(0, 2) for side in (-1, 1))
            nudge = next(n for n in tries if all(math.dist((x + n, y), dot) > 0.8 * _DOT for dot in placed))
            placed.append((x + nudge, y))
            nudges.append(nudge)
        return nudges


def _scatter(questions: Sequence[QuestionStatistics]) -> _Scatter | None:
    values = [one.discrimination for one in questions if one.discrimination is not None]
    if not values:
        return None
    low, high = min(math.floor(min(values) * 5), 0), max(math.ceil(max(values) * 5), 2)
    plotted = [one for one in questions if one.discrimination is not None]
    return _Scatter(plotted, [fifth / 5 for fifth in range(low, high + 1)])


def report_html(marks: ClassMarks, links: Mapping[str, str] | None = None) -> str:
    """A self-contained page. `links` gives the address of each student's feedback, by ID."""
    exam, sitters = marks.exam, statistics.sitters_of(marks)
    page = ResultsPage(exam, Layout())
    questions = statistics.question_statistics(exam, sitters)
    commonest = errors.commonest(exam, sitters)
    pending = Counter(mark.question.slot for one in marks.students for mark in one.waiting)
    waivers = defaultdict(set)
    for one in marks.students:
        for mark in one.marks:
            waivers[mark.question.slot].add(mark.waiver)
    return page.document(
        "report",
        f"{page.say('report')} · {exam.heading.title}",
        marks=marks,
        links=links or {},
        sitters=len(sitters),
        fewest=statistics.FEWEST_STUDENTS,
        pending=pending,
        waivers=waivers,
        spread=statistics.spread(sitters),
        reliability=statistics.reliability(sitters),
        topics=statistics.mastery(exam, (mark for one in sitters for mark in one.marks)),
        questions=questions,
        scatter=_scatter(questions),
        mistakes=commonest.mistakes,
        myths=commonest.myths,
        facts=commonest.facts,
        suspects=[(one, commands.remedies(exam, one)) for one in suspect_keys(exam, sitters, questions)],
        terms=errors.wrong_terms(marks.students),
        accept_line=commands.accept_line,
        elsewhere=right_elsewhere(exam, sitters),
    ).decode()
