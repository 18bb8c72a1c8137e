"""Marks from the last grading, each filed under digests of everything that it was worked out from.

Nothing here is ever invalidated. Other answers, another key, a further decision or other code make another
digest, under which nothing is found.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

import msgspec

from quizgen.answers import Judgement, Key
from quizgen.bank import Mistake
from quizgen.exam.model import Exam, Paper, Question, content_digest
from quizgen.grading import decisions as d
from quizgen.grading.installed import CODE
from quizgen.grading.marks import Mark, Outcome
from quizgen.grading.revision import revise
from quizgen.grading.scripts import Script
from quizgen.grading.submission import Enclosure
from quizgen.language import Phrase

Rows = dict[str, dict[str, str]]
"""By `script_digest`, then by `Columns.digest`: one question's marks, `as_json`."""

_FOUND = [(field.name, field.default) for field in fields(Mark) if field.name not in ("question", "part")]
_NOT_PLAIN: dict[str, Any] = {
    "verdict": Outcome,
    "judgement": Judgement,
    "followed": Key,
    "granted": Key,
    "ticked": tuple[str, ...],
    "enclosures": tuple[Enclosure, ...],
}
_AS_JSON = json.JSONEncoder(default=vars, separators=(",", ":"), check_circular=False).encode


class Recall:
    def __init__(self, saved: bytes = b"") -> None:
        """What is damaged fails its checksum, and is as good as nothing."""
        try:
            self.known: Rows = json.loads(zlib.decompress(saved))
        except zlib.error:
            self.known = {}
        self.used: Rows = {}
        self._restored: dict[tuple[str, str], Sequence[Mark]] = {}

    def marks(
        self, row: str, column: str, question: Question, mark: Callable[[], Sequence[Mark]]
    ) -> Sequence[Mark]:
        if written := self.known.get(row, {}).get(column):
            # Classmates often give the same answers to the same drawn question.
            key = question.digest, written
            marks = self._restored[key] = self._restored.get(key) or _restored(question, written)
        else:
            written = as_json(marks := mark())
        self.used.setdefault(row, {})[column] = written
        return marks

    def saved(self) -> bytes:
        """Only what was asked for this time."""
        return zlib.compress(json.dumps(self.used).encode(), 1)


def script_digest(script: Script, printed: Paper) -> str:
    return content_digest(
        [CODE, script.digest, printed.id, [question.digest for question in printed.questions]]
    )


class Columns:
    """Digests of all that a question's marks depend on, besides the script and its paper."""

    def __init__(self, printed: Exam, decisions: Sequence[d.Decision]) -> None:
        shared: list[list[object]] = [[] for _ in printed.slots]
        self._own: defaultdict[tuple[str, int], list[object]] = defaultdict(list)
        for decision in decisions:
            said = [type(decision).__name__, decision]
            if isinstance(decision, d.AboutAnswers) and isinstance(one := decision.answers, d.OneAnswer):
                # It matters which of the question's other decisions came before it.
                self._own[one.student, one.slot].append([len(shared[one.slot]), said])
            else:
                for slot in _slots_reached(printed, decision):
                    shared[slot].append(said)
        # A corrected template may describe anew a mistake that other templates name.
        bare = replace(printed, papers=())
        exam = content_digest(replace(bare, mistakes=revise(bare, decisions).exam.mistakes))
        self._shared = [content_digest([exam, slot, decided]) for slot, decided in enumerate(shared)]

    def digest(self, student: str, slot: int) -> str:
        own = self._own.get((student, slot))
        return content_digest([self._shared[slot], own]) if own else self._shared[slot]


def _slots_reached(exam: Exam, decision: d.Decision) -> list[int]:
    if isinstance(decision, d.AboutAnswers):
        return [decision.answers.slot]
    if isinstance(decision, d.SatOnPaper | d.AboutSubmission):
        return []  # These act through the scripts.
    template = d.template_of(decision)
    return [number for number, slot in enumerate(exam.slots) if slot.template == template]


def as_json(marks: Sequence[Mark]) -> str:
    """All that was found, without the question that it is about."""
    return _AS_JSON(
        [{name: value for name, usual in _FOUND if (value := getattr(m, name)) != usual} for m in marks]
    )


def _restored(question: Question, written: str) -> list[Mark]:
    marks = []
    for part, found in zip(question.parts, json.loads(written), strict=True):
        for name in found.keys() & _NOT_PLAIN:
            found[name] = msgspec.convert(found[name], _NOT_PLAIN[name])
        if said := found.get("diagnosis"):
            found["diagnosis"] = _mistake(Phrase(**said["did"]), Phrase(**said["why"]), said["credit"])
        marks.append(Mark(question, part, **found))
    return marks


@lru_cache(maxsize=1024)
def _mistake(did: Phrase, why: Phrase, credit: float) -> Mistake:
    return Mistake.model_construct(did=did, why=why, credit=credit)
