"""What holds of a teacher's decisions, whatever the template, the papers and the answers."""

import random
from contextlib import suppress
from copy import copy
from dataclasses import replace

import pytest

from quizgen.answers import Key, is_automatic, judge, to_key
from quizgen.api import drawing
from quizgen.api.request import Request
from quizgen.errors import QuizgenError
from quizgen.grading import decisions as d
from quizgen.grading.marking import mark_class
from quizgen.grading.pointing import acceptances
from quizgen.grading.recall import Recall
from quizgen.grading.submission import Answer, Submission
from tests.grading.sitting import key_of
from tests.grading.students import anyones_work, guess
from tests.grading.test_whole_bank import BUILT_IN, NAMES

UNREADABLE = "hard to make out"


class Sitting:
    """A class on two papers. Its last student has copied its first."""

    def __init__(self, name, seed, students=6):
        self.name, self.rng = name, random.Random(f"{name} {seed}")
        plan = drawing.plan_exam(BUILT_IN, Request(only=(name,), n=1), "en", seed)
        self.exam = drawing.with_more_papers(replace(plan, shuffled=True), [None] * 2, lambda *_: None)
        self.handed_in = {n: self._work(n, self.exam.papers[n % 2]) for n in range(students)}
        self.handed_in[students] = replace(self.handed_in[0], student=str(students))
        self.first = self.marks([])

    def _work(self, number, paper):
        typed = anyones_work(self.rng, self.exam.templates[self.name], paper.questions[0])
        typed |= {name: UNREADABLE for name in typed if self.rng.random() < 0.05}
        given = {part.label: Answer(typed[part.name]) for part in paper.parts if part.name in typed}
        return Submission(paper.id, str(number), "", given)

    def marks(self, decisions, handed_in=None, recall=None):
        marked = mark_class(self.exam, handed_in or self.handed_in, decisions, recall=recall)
        return {
            d.OneAnswer(one.student.id, one.paper.id, 0, mark.part.name): mark
            for one in marked.students
            for mark in one.marks
        }

    def any_answer(self):
        missed = [pair for pair in self.first.items() if pair[1].verdict != "correct"]
        return self.rng.choice(missed or [*self.first.items()])

    def generous(self):
        own, mark = self.any_answer()
        whose = self.rng.choice([own, d.IdenticalAnswers(mark.fingerprint, 0, own.part)])
        target = d.Target(self.name, part=own.part)
        choices = [[d.Award(target)], *[[d.SetMark(whose, mark.part.points)]] * 2]
        choices += [[d.AcceptMistake(target, slip.mistake)] for slip in mark.part.slips[:1]]
        if mark.typed == UNREADABLE and is_automatic(mark.part.form.kind):
            choices.append([d.ReadAs(whose, key_of(mark.part))])
        with suppress(QuizgenError):
            choices += [acceptances(self.exam, mark.question, mark.part, mark.typed)] * 3
        return self.rng.choice(choices)


def earned(marks):
    return {own: (mark.verdict, mark.score, mark.mistake) for own, mark in marks.items()}


def generosity_lowers_no_mark(sitting):
    decisions, before, recall = [], sitting.first, Recall()
    for _ in range(5):
        decisions += sitting.generous()
        after = sitting.marks(decisions, recall=(recall := Recall(recall.saved())))
        assert [own for own in after if after[own].score < before[own].score] == [], decisions
        before = after
    assert after == sitting.marks(decisions)
    assert sitting.marks([], recall=Recall(recall.saved())) == sitting.first


def order_does_not_matter(sitting):
    decisions = [one for _ in range(5) for one in sitting.generous()]
    scores = [
        {own: (mark.score, mark.pending) for own, mark in sitting.marks(order).items()}
        for order in (decisions, decisions[::-1])
    ]
    assert scores[0] == scores[1], decisions


def the_same_answers_earn_the_same(sitting):
    made = (one for _ in range(4) for one in sitting.generous())
    marks = earned(sitting.marks([x for x in made if not isinstance(getattr(x, "answers", 0), d.OneAnswer)]))
    copier = str(len(sitting.handed_in) - 1)
    assert all(marks[own] == marks[replace(own, student=copier)] for own in marks if own.student == "0")


def reading_is_as_good_as_typing(sitting):
    earlier, (own, mark) = sitting.generous(), sitting.any_answer()
    earlier = [one for one in earlier if not isinstance(one, d.AboutAnswers)]
    meant, held = guess(sitting.rng, mark.part), sitting.handed_in[int(own.student)]
    retyped = {int(own.student): replace(held, answers=held.answers | {mark.part.label: Answer(meant)})}
    read = sitting.marks([*earlier, d.ReadAs(own, meant)])
    assert earned(read) == earned(sitting.marks(earlier, sitting.handed_in | retyped))


def a_drop_changes_no_other_part(sitting):
    dropped = sitting.any_answer()[0].part
    for own, mark in sitting.marks([d.Drop(d.Target(sitting.name, part=dropped))]).items():
        assert (mark.score, mark.max) == (0, 0) if own.part == dropped else mark == sitting.first[own]


def an_unchanged_template_changes_nothing(sitting):
    assert sitting.marks([d.CorrectTemplate(sitting.exam.templates[sitting.name])]) == sitting.first


def a_correction_gives_the_marks_of_the_right_template(sitting):
    """The papers were made with a guess for each key, and with no mistakes or links."""
    if (template := sitting.exam.templates[sitting.name]).is_pool:
        return

    def miskeyed(part):
        value = judge(part.form, part.keys[0], guess(sitting.rng, part)).value
        if part.form.kind == "diagram":  # What is read from a drawing is no key.
            value = to_key(part.form, "unet")
        return replace(part, keys=(Key(value),), slips=(), uses=())

    def misprinted(paper):
        (question,) = paper.questions
        return replace(paper, questions=(replace(question, parts=tuple(map(miskeyed, question.parts))),))

    spoilt = copy(sitting)
    spoilt.exam = replace(sitting.exam, papers=tuple(map(misprinted, sitting.exam.papers)))
    assert earned(spoilt.marks([d.CorrectTemplate(template)])) == earned(sitting.first)


LAWS = [
    generosity_lowers_no_mark,
    order_does_not_matter,
    the_same_answers_earn_the_same,
    reading_is_as_good_as_typing,
    a_drop_changes_no_other_part,
    an_unchanged_template_changes_nothing,
    a_correction_gives_the_marks_of_the_right_template,
]


@pytest.mark.parametrize("name", NAMES[::8])
def test_the_laws_hold(name):
    sitting = Sitting(name, seed=1)
    for law in LAWS:
        law(sitting)


@pytest.mark.parametrize("name", ["adam-two-steps", "bptt-summed-loss", "gradient-descent-two-steps"])
def test_full_points_for_any_one_answer_lower_no_mark_in_a_long_chain_of_parts(name):
    sitting = Sitting(name, seed=4, students=12)
    for own, mark in sitting.first.items():
        number = int(own.student)
        after = sitting.marks([d.SetMark(own, mark.part.points)], {number: sitting.handed_in[number]})
        assert all(after[other].score >= sitting.first[other].score for other in after), own
