"""Simulated classes, in which one part of a question has a wrong key or is only hard."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from quizgen.grading import statistics
from quizgen.grading.marks import Outcome
from quizgen.grading.statistics.keys import suspect_keys
from quizgen.render.results import report_html
from tests.results.classes import exam_of, marked

CLASSES = 20


@cache
def full_marks(language):
    return marked(exam_of("layers,conv,weights", 120, n=10, language=language), [{}] * 120)


def logistic(x):
    return 1 / (1 + np.exp(-x))


def simulated(seed, chance_of_last, language="en"):
    """Abilities are normal, and about 70% get each part but the last of the first `conv`."""
    marks, random = full_marks(language), np.random.default_rng(seed)
    slot = [slot.template for slot in marks.exam.slots].index("conv")

    def sat(one, ability):
        def chance(mark):
            is_last = (mark.question.slot, mark.part.name) == (slot, "memory")
            return chance_of_last(ability) if is_last else logistic(1.2 * ability + 1.2)

        return replace(one, marks=tuple(m if random.random() < chance(m) else missed(m) for m in one.marks))

    return replace(marks, students=tuple(map(sat, marks.students, random.normal(size=120))))


def missed(mark):
    """With no value, as no two students with different numbers give the same one."""
    return replace(mark, verdict=Outcome.WRONG, score=0, judgement=replace(mark.judgement, value=None))


def flagged(chance_of_last, classes=CLASSES):
    count = 0
    for seed in range(classes):
        marks = simulated(seed, chance_of_last)
        sitters = statistics.sitters_of(marks)
        found = suspect_keys(marks.exam, sitters, statistics.question_statistics(marks.exam, sitters))
        assert {one.detail for one in found if one.sign == "lone"} <= {"memory"}
        count += any(one.detail == "memory" for one in found)
    return count / classes


def right_on_few_papers(ability):
    return 0.13 * logistic(1.2 * ability + 1.2)


def test_a_key_that_is_right_on_few_papers_is_flagged():
    assert flagged(right_on_few_papers) >= 0.7


@pytest.mark.parametrize("difficulty", [1, 1.8])  # About 30% and 20% are right.
def test_a_part_that_is_only_hard_is_not(difficulty):
    assert flagged(lambda ability: logistic(1.2 * ability - difficulty)) == 0


def test_the_report_explains_it():
    report = report_html(simulated(0, lambda ability: 0.12 * (ability < 0.5)))
    assert "other parts right, only" in report and re.search(r"drop Q\d+\.memory", report)


def test_the_means_line_does_not_cross_a_columns_number():
    marks = marked(exam_of("layers", 2), [{}] * 2)
    students = (replace(one, marks=tuple(replace(m, score=1.3) for m in one.marks)) for one in marks.students)
    report = report_html(replace(marks, students=tuple(students)))
    foot = float(re.search(r'<text class="value" x="65%" y="([\d.]+)"', report)[1])
    lines = re.findall(r'class="mean" x1="65.00%".* y1="([\d.]+)" y2="([\d.]+)"', report)
    assert lines and all(float(end) < foot - 12 or float(start) > foot for start, end in lines)
