"""Endless practice: choose a question, mark it at once, and keep track of what is mastered."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from quizgen.api.arguments import (
    Banks,
    Chapters,
    Names,
    StrPath,
    banks_in,
    chapters_in,
    language_for,
    names_in,
)
from quizgen.api.refusal import Refusal
from quizgen.bank import PoolForm, Template, Topic, load_bank
from quizgen.errors import QuizgenError
from quizgen.exam.model import FORMAT, Exam, Heading, Question
from quizgen.exam.papers import stream, variants, with_number
from quizgen.exam.selection import topics_in
from quizgen.files.attempts import Attempt, Attempts, Scope
from quizgen.grading.decisions import digest
from quizgen.grading.marks import Mark, Outcome, total
from quizgen.grading.mastery import Mastery, next_topic
from quizgen.grading.practice import mark_practice, unreadable
from quizgen.language import Language, Phrase

_TRIES_FOR_A_FRESH_ONE = 5
_NONE_CHOSEN = Phrase("There are no questions on what was chosen.", "所选范围内没有题目，请重新选择。")


class NotSet(Refusal):
    def __init__(self) -> None:
        super().__init__("This question is not in your practice.", "你的练习记录中没有这道题。")


class Changed(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "That question has been edited since it was set. Start a new one.",
            "这道题已被修改，请重新开始一题。",
        )


class Unreadable(QuizgenError):
    """Nothing was marked, so the answers can be given again. `reasons` says why, by label."""

    def __init__(self, reasons: dict[str, str]) -> None:
        super().__init__("\n".join(f"{label}: {reason}" for label, reason in reasons.items()))
        self.reasons = reasons


@dataclass(frozen=True)
class Exercise:
    attempt: Attempt
    exam: Exam
    """With this question's template, and no papers."""
    question: Question
    marks: tuple[Mark, ...] = ()
    """Empty until it is answered."""

    @property
    def id(self) -> str:
        return self.attempt.id

    @property
    def score(self) -> float:
        return total(mark.score for mark in self.marks)

    @property
    def points(self) -> float:
        return total(part.points for part in self.question.parts)

    @property
    def awaits_self_marking(self) -> bool:
        return any(mark.verdict is Outcome.PENDING for mark in self.marks)


class Practice:
    """`student` is any secret name for one learner. Nothing that they send decides the numbers."""

    def __init__(self, database: StrPath, *, bank: Banks = ()) -> None:
        self._bank = load_bank(banks_in(bank))
        self._rng = secrets.SystemRandom()
        self._prepare = cache(self._bank.prepare)
        self._draw = lru_cache(maxsize=512)(self._draw_afresh)
        self._attempts = Attempts(Path(database))
        self.course = self._bank.course
        self._by_topic: dict[str, list[Template]] = {}
        for template in self._bank.templates.values():
            self._by_topic.setdefault(template.topic, []).append(template)

    def mastery(self, student: str) -> dict[str, Mastery]:
        """For each topic that has questions, in the course's order."""
        shares: dict[str, list[float]] = {
            topic: [] for topic in self.course.topics if topic in self._by_topic
        }
        for topic, share in self._attempts.results(student):
            shares.get(topic, []).append(share)
        return {topic: Mastery(tuple(earned)) for topic, earned in shares.items()}

    def ask(
        self, student: str, *, chapters: Chapters = (), topics: Names = (), lang: str | None = None
    ) -> Exercise:
        """A fresh question. With no chapters or topics, it is from the whole course."""
        scope = Scope(chapters_in(chapters), names_in(topics))
        asked = [attempt.topic for attempt in self.recent(student)]
        topic = next_topic(self._topics(scope), self.mastery(student), asked, self._rng)
        return self._set(student, scope, self._by_topic[topic], language_for(lang, self.course.languages))

    def ask_next(self, last: Exercise) -> Exercise:
        """From the same chapters and topics."""
        student, scope = last.attempt.student, last.attempt.scope
        return self.ask(student, chapters=scope.chapters, topics=scope.topics, lang=last.exam.language)

    def ask_again(self, last: Exercise) -> Exercise:
        """The same question, with new numbers or statements if it has any."""
        return self._follow(last, [self._bank.templates[last.attempt.template]])

    def ask_like(self, last: Exercise) -> Exercise:
        """As `ask_again`, except that a question that never varies gives way to another on its topic."""
        template = self._bank.templates[last.attempt.template]
        others = [other for other in self._by_topic[template.topic] if other is not template]
        varies = template.is_parametrized or template.is_pool
        return self._follow(last, [template] if varies or not others else others)

    def open(self, student: str, id: str, *, lang: str | None = None) -> Exercise:
        """The same numbers in either language, with marks if it has been answered."""
        attempt = self._attempts.find(student, id)
        if attempt is None:
            raise NotSet
        return self._exercise(attempt, language_for(lang, self.course.languages))

    def answer(self, exercise: Exercise, typed: Mapping[str, str]) -> Exercise:
        """Marks what was typed, by label. Only the first answer that can be read counts."""
        if exercise.marks:
            return exercise
        labels = [part.label for part in exercise.question.parts]
        if unknown := typed.keys() - labels:
            raise QuizgenError(f"this question has no part `{min(unknown)}`, only {', '.join(labels)}")
        if reasons := unreadable(exercise.question, typed, exercise.exam.language):
            raise Unreadable(reasons)
        return self._record(exercise, replace(exercise.attempt, typed=dict(typed)))

    def self_mark(self, exercise: Exercise, ticked: Mapping[str, Sequence[str]]) -> Exercise:
        """`ticked` has the IDs of the checklist's items, by label. Only pending parts take notice."""
        if not exercise.awaits_self_marking:
            return exercise
        kept = {part.label: list(ticked.get(part.label, ())) for part in exercise.question.parts}
        return self._record(exercise, replace(exercise.attempt, ticked=kept))

    def recent(self, student: str) -> list[Attempt]:
        """Latest first."""
        return self._attempts.recent(student)

    def missed(self, student: str) -> list[Attempt]:
        """The questions that lost points and have not been got right since, latest first."""
        return [attempt for attempt in self._attempts.missed(student) if attempt.topic in self._by_topic]

    def forget(self, student: str) -> None:
        self._attempts.forget(student)

    def close(self) -> None:
        """Lets go of the database."""
        self._attempts.close()

    def _follow(self, last: Exercise, templates: list[Template]) -> Exercise:
        return self._set(last.attempt.student, last.attempt.scope, templates, last.exam.language)

    def _set(self, student: str, scope: Scope, templates: list[Template], language: Language) -> Exercise:
        recent = self.recent(student)
        template = self._least_recent(templates, recent)
        for _ in range(_TRIES_FOR_A_FRESH_ONE):
            form = self._rng.choice(get_args(PoolForm)) if template.is_pool else None
            seed = f"{self._rng.getrandbits(128):x}"
            fingerprint = _fingerprint(self._draw(template.id, form, seed, language))
            if all(fingerprint != earlier.fingerprint for earlier in recent):
                break
        id, number = secrets.token_urlsafe(9), 1 + len(self._attempts.results(student))
        attempt = Attempt(id, student, number, scope, template.id, template.topic, form, seed, fingerprint)
        self._attempts.add(attempt)
        return self._exercise(attempt, language)

    def _exercise(self, attempt: Attempt, language: Language) -> Exercise:
        if attempt.template not in self._bank.templates:
            raise Changed
        drawn = self._draw(attempt.template, attempt.pool_form, attempt.seed, language)
        if _fingerprint(drawn) != attempt.fingerprint:
            raise Changed
        templates = {attempt.template: self._prepare(attempt.template)}
        exam = Exam(
            FORMAT, "", "", language, Heading(""), (), (), self.course, templates, self._bank.mistakes
        )
        question = with_number(drawn, attempt.number)
        if attempt.typed is None:
            return Exercise(attempt, exam, question)
        return Exercise(attempt, exam, question, mark_practice(exam, question, attempt.typed, attempt.ticked))

    def _record(self, exercise: Exercise, attempt: Attempt) -> Exercise:
        """Gives what is then held, which is another tab's answer if that came first."""
        marked = self._exercise(attempt, exercise.exam.language)
        share = None if marked.awaits_self_marking else marked.score / marked.points
        mistakes = dict.fromkeys(mark.diagnosis.did for mark in marked.marks if mark.diagnosis)
        attempt = replace(attempt, share=share, mistakes=tuple(mistakes))
        if self._attempts.update(exercise.attempt, attempt):
            return replace(marked, attempt=attempt)
        return self.open(attempt.student, attempt.id, lang=exercise.exam.language)

    def _topics(self, scope: Scope) -> dict[str, Topic]:
        try:
            chosen = topics_in(self._bank, scope.chapters, scope.topics)
        except QuizgenError as error:
            raise Refusal(str(error), _NONE_CHOSEN.zh) from None
        topics = {name: self.course.topics[name] for name in chosen if name in self._by_topic}
        if not topics:
            raise Refusal(_NONE_CHOSEN.en, _NONE_CHOSEN.zh)
        return topics

    def _least_recent(self, templates: list[Template], recent: list[Attempt]) -> Template:
        asked = [attempt.template for attempt in recent]
        shuffled = self._rng.sample(templates, len(templates))
        return max(shuffled, key=lambda t: asked.index(t.id) if t.id in asked else len(asked))

    def _draw_afresh(self, template: str, form: PoolForm | None, seed: str, language: Language) -> Question:
        return next(variants(self._prepare(template), form, stream(seed), language))


def _fingerprint(question: Question) -> str:
    return digest(question.template, question.givens, [part.keys[0].value for part in question.parts])
