"""Endless practice: choose a question, mark it at once, and keep track of what is mastered."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import get_args

from quizgen.api.arguments import Banks, banks_in
from quizgen.bank import PoolForm, Template, load_bank
from quizgen.errors import QuizgenError
from quizgen.exam.model import FORMAT, Exam, Heading, Question
from quizgen.exam.papers import stream, variants, with_number
from quizgen.exam.selection import topics_in
from quizgen.files.attempts import Attempt, Attempts, Scope
from quizgen.grading.decisions import digest
from quizgen.grading.marks import Mark, Outcome, total
from quizgen.grading.mastery import Mastery, next_topic
from quizgen.grading.practice import mark_practice, unreadable
from quizgen.language import Language

_TRIES_FOR_A_FRESH_ONE = 5


class Changed(QuizgenError):
    """The bank was edited after the question was set, so it can't be shown or marked as it was."""


@dataclass(frozen=True)
class Exercise:
    attempt: Attempt
    exam: Exam
    """With this question's template, and no papers."""
    question: Question
    marks: tuple[Mark, ...] = ()
    """Empty until it is answered."""

    @property
    def score(self) -> float:
        return total(mark.score for mark in self.marks)

    @property
    def awaits_self_marking(self) -> bool:
        return any(mark.verdict is Outcome.PENDING for mark in self.marks)


class Practice:
    """`student` is any secret name for one learner. Nothing that they send decides the numbers."""

    def __init__(self, database: Path, bank: Banks = (), rng: Random | None = None) -> None:
        self._bank = load_bank(banks_in(bank))
        self._rng = rng or secrets.SystemRandom()
        self._prepare = cache(self._bank.prepare)
        self._draw = lru_cache(maxsize=512)(self._draw_afresh)
        self.attempts = Attempts(database)
        self.course = self._bank.course
        self._by_topic: dict[str, list[Template]] = {}
        for template in self._bank.templates.values():
            self._by_topic.setdefault(template.topic, []).append(template)

    def mastery(self, student: str) -> dict[str, Mastery]:
        """For each topic that has questions, in the course's order."""
        shares: dict[str, list[float]] = {
            topic: [] for topic in self.course.topics if topic in self._by_topic
        }
        for topic, share in self.attempts.results(student):
            shares.get(topic, []).append(share)
        return {topic: Mastery(tuple(earned)) for topic, earned in shares.items()}

    def ask(self, student: str, scope: Scope, language: Language, like: Attempt | None = None) -> Attempt:
        recent, mastery = self.attempts.recent(student), self.mastery(student)
        if like and like.template in self._bank.templates:
            template = self._like(self._bank.templates[like.template], recent)
        else:
            template = self._least_recent(self._by_topic[self._topic(scope, mastery, recent)], recent)
        for _ in range(_TRIES_FOR_A_FRESH_ONE):
            form = self._rng.choice(get_args(PoolForm)) if template.is_pool else None
            seed = f"{self._rng.getrandbits(128):x}"
            fingerprint = _fingerprint(self._draw(template.id, form, seed, language))
            if all(fingerprint != earlier.fingerprint for earlier in recent):
                break
        number = 1 + sum(len(one.shares) for one in mastery.values())
        attempt = Attempt(
            secrets.token_urlsafe(9), number, scope, template.id, template.topic, form, seed, fingerprint
        )
        self.attempts.add(student, attempt)
        return attempt

    def open(self, attempt: Attempt, language: Language) -> Exercise:
        """The same numbers in either language, with marks if it has been answered."""
        if attempt.template not in self._bank.templates:
            raise Changed(f"the bank no longer has `{attempt.template}`")
        drawn = self._draw(attempt.template, attempt.pool_form, attempt.seed, language)
        if _fingerprint(drawn) != attempt.fingerprint:
            raise Changed(f"`{attempt.template}` has changed since this question was set")
        templates = {attempt.template: self._prepare(attempt.template)}
        exam = Exam(
            FORMAT, "", "", language, Heading(""), (), (), self.course, templates, self._bank.mistakes
        )
        question = with_number(drawn, attempt.number)
        if attempt.typed is None:
            return Exercise(attempt, exam, question)
        return Exercise(attempt, exam, question, mark_practice(exam, question, attempt.typed, attempt.ticked))

    def answer(self, exercise: Exercise, typed: Mapping[str, str]) -> dict[str, str]:
        """Only the first answer counts. Where a part can't be read, it gives why by label instead."""
        if exercise.marks:
            return {}
        if reasons := unreadable(exercise.question, typed, exercise.exam.language):
            return reasons
        given = {part.label: typed.get(part.label, "") for part in exercise.question.parts}
        self._record(exercise, replace(exercise.attempt, typed=given))
        return {}

    def self_mark(self, exercise: Exercise, ticked: Mapping[str, Sequence[str]]) -> None:
        """`ticked` has the IDs of the checklist's items, by label. Only pending parts take notice."""
        if exercise.awaits_self_marking:
            kept = {part.label: list(ticked.get(part.label, ())) for part in exercise.question.parts}
            self._record(exercise, replace(exercise.attempt, ticked=kept))

    def _record(self, exercise: Exercise, attempt: Attempt) -> None:
        marked = self.open(attempt, exercise.exam.language)
        share = None if marked.awaits_self_marking else marked.score / marked.question.points
        self.attempts.update(exercise.attempt, replace(attempt, share=share))

    def _topic(self, scope: Scope, mastery: Mapping[str, Mastery], recent: list[Attempt]) -> str:
        chosen = topics_in(self._bank, scope.chapters, scope.topics)
        topics = {name: self.course.topics[name] for name in chosen if name in self._by_topic}
        if not topics:
            raise QuizgenError("the bank has no questions on what was chosen")
        return next_topic(topics, mastery, [attempt.topic for attempt in recent], self._rng)

    def _like(self, template: Template, recent: list[Attempt]) -> Template:
        """A question that is always the same gives way to another on its topic."""
        if template.is_parametrized or template.is_pool:
            return template
        others = [other for other in self._by_topic[template.topic] if other is not template]
        return self._least_recent(others or [template], recent)

    def _least_recent(self, templates: list[Template], recent: list[Attempt]) -> Template:
        asked = [attempt.template for attempt in recent]
        shuffled = self._rng.sample(templates, len(templates))
        return max(shuffled, key=lambda t: asked.index(t.id) if t.id in asked else len(asked))

    def _draw_afresh(self, template: str, form: PoolForm | None, seed: str, language: Language) -> Question:
        return next(variants(self._prepare(template), form, stream(seed), language))


def _fingerprint(question: Question) -> str:
    return digest(question.template, question.givens, [part.keys[0].value for part in question.parts])
