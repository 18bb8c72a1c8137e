"""The decisions that stand, filed so that those about one answer are found without reading the rest."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from quizgen.exam.model import Exam
from quizgen.grading import decisions as d
from quizgen.grading.submission import Answer

_Decided = TypeVar("_Decided", d.ReadAs, d.SetMark)


@dataclass(frozen=True)
class Standing:
    """A decision's place is how many that stand were made before it."""

    decisions: tuple[d.Decision, ...] = ()
    wider: Mapping[int, d.Decision] = field(default_factory=dict)
    """By place, those that are not about single answers."""
    _keys: Mapping[str, Mapping[int, d.AboutKeys]] = field(default_factory=dict)
    """By template, and then by place."""
    _about: Mapping[d.Answers, Sequence[tuple[int, d.AboutAnswers]]] = field(default_factory=dict)

    @classmethod
    def of(cls, decisions: Iterable[d.Decision]) -> "Standing":
        return cls().followed_by(decisions)

    def followed_by(self, later: Iterable[d.Decision]) -> "Standing":
        later, wider = tuple(later), dict(self.wider)
        keys, about = dict(self._keys), dict(self._about)
        for place, decision in enumerate(later, len(self.decisions)):
            if isinstance(decision, d.AboutAnswers):
                about[decision.answers] = (*about.get(decision.answers, ()), (place, decision))
            else:
                wider[place] = decision
            if isinstance(decision, d.AboutKeys):
                keys[d.template_of(decision)] = {**keys.get(d.template_of(decision), {}), place: decision}
        return Standing(self.decisions + later, wider, keys, about)

    def about(self, subject: d.Answers) -> Sequence[tuple[int, d.AboutAnswers]]:
        """With their places, oldest first."""
        return self._about.get(subject, ())

    def latest(self, kind: type[_Decided], subject: d.Answers, answer: Answer) -> _Decided | None:
        """What was decided about one submission's answer says nothing of another's.

        A decision with no `written` is about whatever was written, so it ends all before it, and any ends it.
        """
        newest_first = (one for _, one in reversed(self.about(subject)) if isinstance(one, kind))
        for age, decision in enumerate(newest_first):
            if not decision.written:
                return None if age else decision
            if decision.written == answer.written:
                return decision
        return None

    def place_of(self, decision: d.AboutAnswers) -> int:
        """Of the last time that it was made. It must be one that stands."""
        return max(place for place, one in self.about(decision.answers) if one == decision)

    def keys_behind(self, exam: Exam, mark: d.SetMark) -> Sequence[d.AboutKeys] | None:
        """What had been decided about its question's keys when it was set. None if nothing has changed."""
        template = exam.slots[mark.answers.slot].template
        now = self._keys.get(template, {})
        if mark.keyed_by is not None:
            then = [key for key in mark.keyed_by if d.template_of(key) == template]
        else:
            then = [key for place, key in now.items() if place < self.place_of(mark)]
        return None if then == [*now.values()] else then
