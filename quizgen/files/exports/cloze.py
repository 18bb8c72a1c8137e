"""Moodle's syntax for gaps inside a question's text, and the answers that its question types share."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from fractions import Fraction

from markupsafe import Markup

from quizgen.answers.entries import Span
from quizgen.exam.model import LETTERS, Part, Question
from quizgen.files.exports.gaps import Gap, Response, plain
from quizgen.files.exports.wording import Wording

_TYPES = {
    "number": "NUMERICAL",
    "term": "SHORTANSWER",
    "choice": "MULTICHOICE_VS",
    "multi": "MULTIRESPONSE_S",
    "truefalse": "MULTICHOICE_H",
}
_GAP = "\0"
_TERM_WIDTH = 40
_ROW_WIDTH = 18
"""Moodle would shorten a number of more digits to a power of ten."""


def alternatives(gap: Gap) -> Iterator[tuple[Response, Decimal | None]]:
    """The answers as Moodle takes them, a number with its tolerance. The first to match counts."""
    for response in gap.responses:
        if gap.kind == "term":
            yield replace(response, text=response.text.replace("*", r"\*")), None
        elif response.number is None:
            yield response if response.share or gap.kind != "multi" else replace(response, share=-1), None
        else:
            ends = (_shortened(span, response.number.value) for span in response.number.spans)
            spans = [((low + high) / 2, (high - low) / 2) for low, high in ends]
            # Moodle shows the first answer as the right one, and the middle of an interval may not be it.
            shown = [(response.number.value, Decimal(0))] if response.share == 1 else []
            for middle, tolerance in dict(shown + spans).items():
                yield replace(response, text=plain(middle)), tolerance


def _shortened(span: Span, key: Decimal) -> Iterator[Decimal]:
    """Rid of floating point's noise, then rounded inwards, so that no other answer comes to be right."""
    digits = len(key.as_tuple().digits)
    for end, inwards in zip(span, (ROUND_CEILING, ROUND_FLOOR), strict=True):
        yield Context(digits + 3, inwards).normalize(Context(digits + 8).plus(end))


def weights(parts: Sequence[Part], gaps: Sequence[Sequence[Gap]]) -> list[int]:
    """For each part, the weight of each of its gaps: its points, scaled up until all are whole."""
    points = [Fraction(str(part.points)) / len(own) for part, own in zip(parts, gaps, strict=True)]
    scale = math.lcm(*(share.denominator for share in points))
    return [int(share * scale) for share in points]


def cloze_text(wording: Wording, question: Question, gaps: Sequence[Sequence[Gap]]) -> str:
    spaces, written = [], []
    for part, own, weight in zip(question.parts, gaps, weights(question.parts, gaps), strict=True):
        # A picture inside a gap would not be found, so such options are listed, and picked by letter.
        by_letter = any("<img" in wording.inline(option.text, question) for option in part.options)
        listed = wording.fill("options", question, part) if by_letter else Markup()
        spaces.append(listed + wording.fill("gaps", part, _rows(own)))
        padding = _padding(own)
        written += [_gap(wording, gap, weight, by_letter, padding) for gap in own]
    runs = str(wording.fill("whole", question, spaces)).split(_GAP)
    return "".join(run + gap for run, gap in zip(runs, [*written, ""], strict=True))


def _rows(gaps: Sequence[Gap]) -> list[list[str]]:
    width = gaps[-1].place[-1] + 1 if gaps[-1].place else 1
    return [[_GAP] * width] * (len(gaps) // width)


def _padding(gaps: Sequence[Gap]) -> str:
    """A long wrong answer. Moodle makes a gap as wide as its longest, which would show the key's length."""
    if gaps[0].kind != "number":
        return f"~%0%{'9' * _TERM_WIDTH}" * (gaps[0].kind == "term")
    longest = max(len(response.text) for gap in gaps for response, _ in alternatives(gap))
    return f"~%0%{'9' * min(max(longest, _ROW_WIDTH // len(_rows(gaps)[0])), _ROW_WIDTH)}:0"


def _gap(wording: Wording, gap: Gap, weight: int, by_letter: bool, padding: str) -> str:
    written = []
    for index, (response, tolerance) in enumerate(alternatives(gap)):
        if tolerance is not None:
            answer = f"{response.text}:{plain(tolerance)}"
        elif gap.kind == "term":
            answer = _escaped(response.text)
        else:
            answer = LETTERS[index] if by_letter else _html(wording.inline(response.text))
        share = "=" if response.share == 1 else f"%{round(response.share * 100)}%"
        feedback = f"#{_html(wording.inline(response.feedback))}" if response.feedback else ""
        written.append(share + answer + feedback)
    kind = (
        {"choice": "MULTICHOICE_H", "multi": "MULTIRESPONSE_H"}[gap.kind] if by_letter else _TYPES[gap.kind]
    )
    return f"{{{weight}:{kind}:{'~'.join(written)}{padding}}}"


def _html(html: str) -> str:
    """A tilde has no escape of its own, so it goes as an entity."""
    return _escaped(str(html).replace("~", "&#126;"))


def _escaped(text: str) -> str:
    """Moodle decodes entities once, and a last backslash or & would escape the separator that follows."""
    text = text.replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")
    return text + " " * text.endswith(("\\", "&amp;"))
