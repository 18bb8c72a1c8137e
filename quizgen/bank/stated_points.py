"""Points that an author writes in a question's words, as in `推翻了清王朝（2分）`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from unicodedata import numeric

from pydantic import ValidationError

from quizgen.bank.schema import PartSpec, QuestionFile, RubricLine
from quizgen.language import Message, Phrase
from quizgen.yamlfile import Place

_MOST_UNASKED = 10
"""More than this, as in `指出及格线（60分）`, may be a question's subject."""
_NUMBER = r"(\d+(?:\.\d+)?|[一二两三四五六七八九十])"
_BRACKETED = re.compile(rf" *[(（\[【] *共? *{_NUMBER} *(?:分|points?|marks?|pts?) *[)）\]】]", re.IGNORECASE)
_IN_PASSING = re.compile(
    rf"[得给计共各] *{_NUMBER} *分(?![钟之])|\d[\d.]* *(?:分(?!\w)|(?:points?|marks?|pts?)\b(?! \w))"
    r"|\d[\d.]* *(?:points?|marks?|pts?) (?:for|if|each)\b"
)


def with_stated_points(part: PartSpec) -> PartSpec:
    """Out of the text, they can be scaled with an exam's total. For files only: exams keep what they have."""
    return part.model_copy(update={"rubric": tuple(map(_lifted, part.rubric))}) if part.rubric else part


def _lifted(line: RubricLine) -> RubricLine:
    """What can't be taken for its points stays in its text, and is one of `point_faults`."""
    texts = line.text.en, line.text.zh
    found = [_BRACKETED.findall(text) for text in texts]
    stated = {_value(number) for each in found for number in each}
    given = {line.points} if "points" in line.model_fields_set else set()
    if max(map(len, found)) == len(stated | given) == 1 and (given or max(stated) <= _MOST_UNASKED):
        with suppress(ValidationError):
            return RubricLine(
                text=Phrase(*(_BRACKETED.sub("", text).strip() for text in texts)), points=stated.pop()
            )
    return line


def _value(number: str) -> float:
    return float(number) if number[0].isdecimal() else numeric(number.replace("两", "二"))


def _misleading(line: RubricLine) -> str:
    """Beside its own `points`, an item may share them out, or quote somebody's score."""
    for text in (line.text.en, line.text.zh):
        if found := list(_BRACKETED.finditer(text)):
            is_total = (
                len(found) == 1
                and found[0].end() >= len(text.rstrip("。. "))
                and _value(found[0][1]) <= _MOST_UNASKED
            )
            if is_total or "points" not in line.model_fields_set:
                return found[0][0].strip()
    return ""


def point_faults(question: QuestionFile) -> Iterator[tuple[Place, str]]:
    for name, part in question.parts.items():
        for index, line in enumerate(part.rubric):
            if words := _misleading(line):
                yield (
                    ("parts", name, "rubric", index),
                    Message(
                        f"the text says `{words}`, but the item is worth {line.points:g}; "
                        "give each item its points once, as `points`, in whole or half points",
                        f"文字中写着 `{words}`，而这一项实际为 {line.points:g} 分；"
                        "请用 `points` 为每项写一个分值，且为 0.5 的整数倍",
                    ),
                )
        total = sum(line.points for line in part.rubric)
        if part.rubric and part.points not in (None, total):
            yield (
                ("parts", name, "points"),
                Message(
                    f"`points` is {part.points:g}, but the rubric's items add up to {total:g}; "
                    "an item is worth 1 unless it ends as in `(2 points)`",
                    f"`points` 是 {part.points:g}，而 `rubric` 各项合计 {total:g} 分；"
                    "每项默认 1 分，其他分值请在该项末尾注明，如 `（2分）`",
                ),
            )


def point_doubts(question: QuestionFile) -> Iterator[tuple[Place, str]]:
    """These may be a question's subject, as a pupil's score is."""
    texts: list[tuple[Place, Phrase, re.Pattern[str]]] = [(("text",), question.text, _BRACKETED)]
    for name, part in question.parts.items():
        texts.append((("parts", name, "ask"), part.ask, _BRACKETED))
        texts += (
            (("parts", name, "rubric", i), line.text, _IN_PASSING) for i, line in enumerate(part.rubric)
        )
    for place, text, pattern in texts:
        if stated := pattern.search(f"{text.en}\n{text.zh}"):
            words = stated[0].strip()
            yield (
                place,
                Message(
                    f"`{words}` is only text, and may differ from the points that are printed and awarded; "
                    "give them as `points` instead",
                    f"`{words}` 只是文字，可能与实际印出和计入的分值不同；分值请改用 `points` 写明",
                ),
            )
