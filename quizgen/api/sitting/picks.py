"""A file's choices, spelt as the page's boxes spell them."""

from collections.abc import Mapping
from dataclasses import replace

from quizgen import answers
from quizgen.answers import Key
from quizgen.exam.model import Paper, Part
from quizgen.grading.judging import as_said
from quizgen.grading.submission import Answer

_ANY_KEY = {"choice": Key("A"), "multi": Key(["A"]), "truefalse": Key(True)}
"""Only the reading is wanted, and the real key must not show through it."""


def as_picked(given: Mapping[str, Answer], paper: Paper) -> dict[str, Answer]:
    """`（B）` as `B`, `A、C` as `AC` and `错` as `False`. A hedge, or what can't be read, stays as it is."""
    parts = {part.label: part for part in paper.parts}
    return {label: replace(one, typed=_picked(parts[label], one.typed)) for label, one in given.items()}


def _picked(part: Part, typed: str) -> str:
    key = _ANY_KEY.get(part.form.kind)
    value = key and answers.judge(part.form, key, as_said(part, typed)).value
    return typed if value is None else "".join(value) if isinstance(value, list) else str(value)
