"""Marks one student's answers to one question, part by part: judge, follow through, diagnose."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from quizgen.answers import Key, Verdict
from quizgen.bank import Mistake
from quizgen.exam.follow_through import FrozenQuestion
from quizgen.exam.model import Exam, Part, Question, Slip
from quizgen.grading import notes
from quizgen.grading.diagnosis import GENERAL_MISTAKES, general_mistake, misjudged_statement
from quizgen.grading.judging import as_said, best_match, matches, points_for
from quizgen.grading.marks import Mark, Outcome
from quizgen.grading.submission import Answer
from quizgen.language import Phrase

_CREDITED = (Outcome.CORRECT, Outcome.FOLLOW_THROUGH)


@dataclass
class QuestionMarker:
    """Give it the parts in order, and `settle` each mark before asking for the next."""

    exam: Exam
    question: Question
    answers: Mapping[str, Answer]
    """By part name."""
    _marks: dict[str, Mark] = field(default_factory=dict)
    _unrounded: dict[str, Any] = field(default_factory=dict)
    """The value behind each answer that matched something, which the student may have kept working with."""
    _undecided: dict[str, Mark] = field(default_factory=dict)
    """The marks by the template's keys alone. No decision changes how the student came by an answer."""

    def settle(self, mark: Mark) -> None:
        name, keys = mark.part.name, mark.part.keys
        self._marks[name] = self._undecided[name] = mark
        is_linked = mark.part.uses or any(name in later.uses for later in self.question.parts)
        if (mark.by_teacher or len(keys) > 1) and is_linked:
            part = replace(mark.part, keys=keys[: 2 if self._frozen.asked[name].spec.also else 1])
            self._undecided[name] = self._mark(part, Answer(as_said(part, mark.typed)))

    def mark(self, part: Part) -> Mark:
        answer = self.answers[part.name]
        if not part.options or (said := as_said(part, answer.typed)) == answer.typed:
            return self._mark(part, answer)
        return replace(self._mark(part, replace(answer, typed=said)), typed=answer.typed)

    def _mark(self, part: Part, answer: Answer) -> Mark:
        judgement, key = best_match(part, part.keys, answer.typed)
        mark = partial(Mark, self.question, part, answer.typed, judgement=judgement, picture=answer.picture)
        if answer.doubt is None and judgement.verdict is Verdict.CORRECT:
            self._unrounded[part.name] = key.value
            note = "" if key is part.keys[0] else self._say(notes.SECOND_KEY)
            return mark(Outcome.CORRECT, score=part.points, note=note)
        if answer.doubt:
            doubt = answer.doubt[self.exam.language]
            return self._pending(mark(Outcome.PENDING, doubt=doubt), notes.FOR_A_PERSON)
        if (answer.picture or answer.enclosures) and judgement.verdict is Verdict.WRONG:
            followed = self._follow_through(mark(Outcome.WRONG))
            if followed.verdict is Outcome.FOLLOW_THROUGH:
                return followed
        if answer.enclosures:
            return self._pending(mark(Outcome.PENDING), notes.FOR_A_PERSON, why=notes.SEE_ENCLOSURE)
        if answer.picture or judgement.verdict is Verdict.UNREADABLE:
            why = notes.SEE_PICTURE if answer.picture else judgement.reason
            return self._pending(mark(Outcome.PENDING), notes.FOR_A_PERSON, why=why)
        if judgement.verdict is Verdict.BLANK:
            return mark(Outcome.BLANK)
        return self._follow_through(mark(Outcome.WRONG))

    @cached_property
    def _frozen(self) -> FrozenQuestion:
        return FrozenQuestion(self.exam.templates[self.question.template], self.question)

    def _follow_through(self, mark: Mark) -> Mark:
        part = mark.part
        earlier = self._earlier(part)
        if unread := [used for used in earlier if self._is_unread(used)]:
            return self._pending(mark, notes.WAITS, unread)
        routes, carried = self._routes(earlier), list(self._carried_slips(part))
        if not routes and not carried:
            return self._diagnosed(mark, [], [])
        astray = [used for used in earlier if used.verdict not in (Outcome.CORRECT, Outcome.BLANK)]
        if not self._frozen.reproduces(part.name):
            return self._pending(mark, notes.CANNOT_FOLLOW, astray or earlier)
        astray += [paid for _, paid in carried[:1] if paid.part.name not in part.uses]
        if keys := self._followed_keys(mark, routes, [mistake for mistake, _ in carried]):
            judgement, key = best_match(part, keys, mark.typed)
            followed = replace(mark, judgement=judgement, followed=key)
            if judgement.verdict is Verdict.CORRECT:
                return self._followed(followed, astray or earlier)
            if judgement.verdict is Verdict.UNREADABLE:
                return self._pending(followed, notes.FOR_A_PERSON, why=judgement.reason)
            if judgement.share > mark.judgement.share:
                mark = followed
        return self._diagnosed(mark, routes, astray, keys[:1])

    def _earlier(self, part: Part) -> list[Mark]:
        return [self._marks[name] for name in part.uses]

    def _is_unread(self, mark: Mark) -> bool:
        """A person may have marked an answer on paper as wrong without typing in what it was."""
        answer = self.answers[mark.part.name]
        is_unseen = bool(
            answer.picture or answer.enclosures or (answer.doubt and mark.judgement.value is None)
        )
        return mark.verdict is Outcome.PENDING or (is_unseen and mark.verdict not in _CREDITED)

    def _routes(self, earlier: list[Mark]) -> list[dict[str, Any]]:
        """The values that the student may have gone on with.

        These are the ones written down, the same with all their decimals, or the faulty ones alone,
        from which the rest was worked out without rounding.
        """
        written = {m.part.name: self._written(m) for m in earlier if m.judgement.value is not None}
        unrounded = {name: self._unrounded.get(name, value) for name, value in written.items()}
        faulty = [name for name in written if self._undecided[name].verdict not in _CREDITED]
        true = {m.part.name: m.part.keys[0].value for m in earlier if not m.part.is_unanswerable}
        worked = (name for name in written if self._undecided[name].verdict is not Outcome.FOLLOW_THROUGH)
        own = [name for name in worked if unrounded[name] != true.get(name)]  # Second keys too.
        routes: list[dict[str, Any]] = []
        for route in (
            written,
            unrounded,
            *({name: way[name] for name in names} for names in (faulty, own) for way in (written, unrounded)),
        ):
            is_true = all(value == true.get(name) for name, value in route.items())
            if not is_true and route not in routes:
                routes.append(route)
        return routes

    def _written(self, mark: Mark) -> Any:
        """A term or formula is the key that it matched, however it is spelt."""
        if mark.part.form.kind in ("text", "expression"):
            return self._unrounded.get(mark.part.name, mark.judgement.value)
        return mark.judgement.value

    def _followed_keys(self, mark: Mark, routes: list[dict[str, Any]], carried: list[str]) -> list[Key]:
        """Stops at one that the answer matches, since each costs a solve."""
        keys = []
        ways = [*((route, "") for route in routes), *(({}, mistake) for mistake in carried)]
        for key in (key for way in ways for key in self._frozen.follow(mark.part.name, *way)):
            keys.append(key)
            if matches(mark.part, key, mark.typed):
                break
        return keys

    def _carried_slips(self, part: Part) -> Iterator[tuple[str, Mark]]:
        """Each mistake that has been paid for, with the first part that it spoilt.

        It was made in a step that isn't asked for, or in a part that was left blank or copied out wrongly.
        """
        missed = [name for name in part.uses if self._undecided[name].verdict not in _CREDITED]
        for slip in part.slips if missed else ():
            paid = [
                m for name, m in self._undecided.items() if m.mistake == slip.mistake and name != part.name
            ]
            made_in = [name for name in missed if any(name in (m.part.name, *m.part.uses) for m in paid)]
            if made_in and self._frozen.merely_carries(part.name, slip.mistake, made_in):
                yield slip.mistake, paid[0]

    def _followed(self, mark: Mark, astray: list[Mark]) -> Mark:
        self._unrounded[mark.part.name] = (mark.followed or mark.part.keys[0]).value
        note = self._say(notes.FOLLOWED, astray)
        return replace(mark, verdict=Outcome.FOLLOW_THROUGH, score=mark.part.points, note=note)

    def _diagnosed(
        self, mark: Mark, routes: list[dict[str, Any]], astray: list[Mark], followed: Sequence[Key] = ()
    ) -> Mark:
        part, template = mark.part, self.exam.templates[self.question.template]
        if template.is_pool:
            return self._scored(
                mark, *misjudged_statement(template, part, mark.judgement.value) or ("", None)
            )
        if slips := [slip for slip in part.slips if matches(part, slip.key, mark.typed)]:
            slip = self._likeliest(slips)
            self._unrounded[part.name] = slip.key.value
            return self._scored(mark, slip.mistake, self.exam.mistakes[slip.mistake])
        if on_top := self._slip_on_top(mark, routes):
            slip, key = on_top
            self._unrounded[part.name] = key.value
            if slip.key in part.keys:  # the teacher has accepted this mistake
                judgement = best_match(part, [key], mark.typed).judgement
                mark = replace(mark, judgement=judgement, followed=key, granted=slip.key)
                return self._followed(mark, astray or self._earlier(part))
            mark = replace(mark, followed=followed[0] if followed else None)
            return self._scored(mark, slip.mistake, self.exam.mistakes[slip.mistake], astray)
        value = mark.judgement.value
        rounded_early = partial(self._rounded_early, part)
        if name := general_mistake(part, part.keys[0], mark.typed, value, rounded_early):
            return self._scored(mark, name, GENERAL_MISTAKES[name], astray if mark.followed else [])
        for key in followed:
            if name := general_mistake(part, key, mark.typed, value, lambda places: None):
                return self._scored(replace(mark, followed=key), name, GENERAL_MISTAKES[name], astray)
        return self._scored(mark, "", None, astray if mark.followed else [])

    def _rounded_early(self, part: Part, places: int) -> Key | None:
        return self._frozen.rounded_early(part.name, places)

    def _slip_on_top(self, mark: Mark, routes: list[dict[str, Any]]) -> tuple[Slip, Key] | None:
        """The named mistake that gives this answer from the student's own earlier ones."""
        part = mark.part
        for route in routes[:2]:
            keys = {
                slip.mistake: key
                for slip in part.slips
                for key in self._frozen.slip(part.name, route, slip.mistake)
                if matches(part, key, mark.typed) and self._frozen.follow(part.name, route, slip.mistake)
            }
            if keys:
                slip = self._likeliest([slip for slip in part.slips if slip.mistake in keys])
                return slip, keys[slip.mistake]
        return None

    def _likeliest(self, slips: list[Slip]) -> Slip:
        return max(slips, key=self._consistency) if len(slips) > 1 else slips[0]

    def _consistency(self, slip: Slip) -> int:
        """How many of the question's answers are what this mistake leads to."""
        agreeing = 0
        for part in self.question.parts:
            key = next((other.key for other in part.slips if other.mistake == slip.mistake), part.keys[0])
            agreeing += matches(part, key, as_said(part, self.answers[part.name].typed))
        return agreeing

    def _scored(self, mark: Mark, name: str, mistake: Mistake | None, astray: Sequence[Mark] = ()) -> Mark:
        score = points_for(mark.part, mark.judgement, mistake.credit if mistake else 0.0)
        language = self.exam.language
        if mistake:
            said = [notes.DIAGNOSED[language].format(mistake.did[language].strip())]
            said += [self._say(notes.ON_TOP, astray)] if astray else []
        elif score:
            said = [self._say(notes.PARTLY_FOLLOWED if astray else notes.PARTLY_RIGHT, astray)]
        else:
            said = []
        return replace(
            mark,
            verdict=Outcome.PARTIAL if score else Outcome.WRONG,
            score=score,
            mistake=name,
            diagnosis=mistake,
            note=notes.joined(said, language),
            comment=(mark.judgement.reason or Phrase())[language],
        )

    def _pending(
        self, mark: Mark, note: Phrase, earlier: Sequence[Mark] = (), why: Phrase | None = None
    ) -> Mark:
        comment = why[self.exam.language] if why else ""
        return replace(mark, verdict=Outcome.PENDING, note=self._say(note, earlier), comment=comment)

    def _say(self, note: Phrase, earlier: Sequence[Mark] = ()) -> str:
        labels = Phrase(", ", "、")[self.exam.language].join(used.part.label for used in earlier)
        return note[self.exam.language].format(labels)
