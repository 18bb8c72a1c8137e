"""Marks from the last grading, each filed under a digest of everything that it was worked out from.

Nothing here is ever invalidated. Other answers, another key, a further decision or other code make another
digest, under which nothing is found.
"""

import hashlib
import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from quizgen.answers import Judgement, Key, Verdict
from quizgen.bank import Mistake
from quizgen.exam.model import Exam, Paper, Question
from quizgen.grading import decisions as d
from quizgen.grading.installed import CODE
from quizgen.grading.marks import Mark, Outcome
from quizgen.grading.scripts import Script
from quizgen.grading.submission import Enclosure
from quizgen.language import Phrase

_FOUND = [(field.name, field.default) for field in fields(Mark) if field.name not in ("question", "part")]
_AS_JSON = json.JSONEncoder(default=vars, separators=(",", ":"), check_circular=False).encode


class Recall:
    def __init__(self, saved: bytes = b"") -> None:
        """What is damaged fails its checksum, and is as good as nothing."""
        try:
            self._earlier: dict[str, str] = json.loads(zlib.decompress(saved))
        except zlib.error:
            self._earlier = {}
        self._used: dict[str, str] = {}

    def marks(self, digest: str, question: Question, mark: Callable[[], Sequence[Mark]]) -> Sequence[Mark]:
        if written := self._earlier.get(digest):
            self._used[digest] = written
            return _restored(question, written)
        marks = mark()
        self._used[digest] = as_json(marks)
        return marks

    def saved(self) -> bytes:
        """Only what was asked for this time."""
        return zlib.compress(json.dumps(self._used).encode(), 1)


def content_digest(value: object) -> str:
    """Of any part of an exam, or of decisions."""
    return hashlib.sha256(to_json(value)).hexdigest()[:32]


def script_digest(script: Script, printed: Paper) -> str:
    given = _AS_JSON([script.student.id, dict(script.answers)])
    return content_digest([given, printed])


def column_digests(revised: Exam, decisions: Sequence[d.Decision]) -> list[str]:
    """By slot: all that a question's marks depend on, besides the script and its paper."""
    about: list[list[object]] = [[] for _ in revised.slots]
    for decision in decisions:
        for slot in _slots_reached(revised, decision):
            about[slot].append([type(decision).__name__, decision])
    exam = content_digest([CODE, replace(revised, papers=())])
    return [content_digest([exam, slot, decided])[:16] for slot, decided in enumerate(about)]


def _slots_reached(exam: Exam, decision: d.Decision) -> list[int]:
    if isinstance(decision, d.SetMark | d.ReadAs):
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
        found["verdict"], found["judgement"] = Outcome(found["verdict"]), _judgement(**found["judgement"])
        if followed := found.get("followed"):
            found["followed"] = Key(**followed)
        found["enclosures"] = tuple(Enclosure(**one) for one in found.get("enclosures", ()))
        if said := found.get("diagnosis"):
            found["diagnosis"] = _mistake(Phrase(**said["did"]), Phrase(**said["why"]), said["credit"])
        marks.append(Mark(question, part, **found))
    return marks


def _judgement(verdict: str, reason: dict[str, str] | None, items: list[str], **rest: Any) -> Judgement:
    return Judgement(
        Verdict(verdict), reason=Phrase(**reason) if reason else None, items=tuple(items), **rest
    )


@lru_cache(maxsize=1024)
def _mistake(did: Phrase, why: Phrase, credit: float) -> Mistake:
    return Mistake.model_construct(did=did, why=why, credit=credit)
