"""A question as Canvas's QTI items: one for each gap, since its multiple blanks have no tolerance."""

import hashlib
import math
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from quizgen.answers.entries import Entry
from quizgen.exam.model import Part, Question
from quizgen.files.exports.elements import Element, Node, add, packed, unpacked
from quizgen.files.exports.gaps import Gap, Losses, gaps_of, has_credit, plain
from quizgen.files.exports.wording import Wording
from quizgen.language import Message, Phrase

_TYPES = {
    "number": "numerical_question",
    "term": "short_answer_question",
    "choice": "multiple_choice_question",
    "multi": "multiple_answers_question",
    "truefalse": "multiple_choice_question",
}
_RESPONSE = "response1"
_IDENT = secrets.token_hex(16)
"""Stands for an item's identifier. No question's text can have it."""
_DECIMALS_KEPT = 4
"""Classic Quizzes keep no more of a number."""
_AXIS = Phrase("Size {0} of {count} in the shape", "形状的第 {0} 个数（共 {count} 个）")
_IN_VECTOR = Phrase("Entry {0} of {count}", "第 {0} 个元素（共 {count} 个）")
_IN_MATRIX = Phrase("The entry in row {0}, column {1}", "第 {0} 行第 {1} 列的元素")
_SCALED = Phrase(
    "Work out the answer as asked, then **multiply it by $10^{{{0}}}$** and enter the result.",
    "先按要求算出答案，再**乘以 $10^{{{0}}}$** 后填入。",
)


@dataclass(frozen=True)
class Item:
    """Written once, however many quizzes it goes into."""

    title: str
    points: Decimal
    pieces: Sequence[bytes]
    """Its XML, cut wherever its identifier goes."""

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(b"".join(self.pieces)).hexdigest()

    def element(self, ident: str) -> Node:
        return unpacked(ident.encode().join(self.pieces))


@dataclass(frozen=True)
class _Draft:
    title: str
    points: Decimal
    html: str
    solution: str
    gap: Gap | None = None
    """None for an essay."""
    options: Sequence[tuple[str, str]] = ()
    """The HTML of each option, and of its feedback."""
    power: int = 0
    """The power of ten by which students are told to multiply their answer."""


def items_of(wording: Wording, losses: Losses, question: Question) -> list[Item]:
    return [
        Item(draft.title, draft.points, packed(_element(_IDENT, draft)).split(_IDENT.encode()))
        for draft in _drafts(wording, losses, question)
    ]


def _drafts(wording: Wording, losses: Losses, question: Question) -> Iterator[_Draft]:
    for part in question.parts:
        gaps = gaps_of(wording.exam, part)
        losses.add_common(wording.exam, question, part, gaps)
        for what in _lost(wording, part, gaps):
            losses.add(what, question, part)
        solution = wording.fill("solutions", question, [part])
        if not gaps:
            html = wording.fill("one_part", question, part, True, wording.fill("by_hand", question, part))
            yield _Draft(f"Q{part.label}", _points(part, 0, 1), html, solution)
        power = _power(gaps)
        for index, gap in enumerate(gaps):
            directions = _directions(wording, part, gap, len(gaps), power)
            space = wording.fill("note", part) + wording.text(directions)
            options = [
                (
                    f"<p>{wording.inline(response.text, question)}</p>",
                    wording.text(response.feedback, question),
                )
                for response in (() if gap.kind in ("number", "term") else gap.responses)
            ]
            yield _Draft(
                f"Q{part.label}" + "".join(f".{place + 1}" for place in gap.place),
                _points(part, index, len(gaps)),
                wording.fill("one_part", question, part, index == 0, space),
                solution if index == len(gaps) - 1 else "",
                gap,
                options,
                power,
            )


def _lost(wording: Wording, part: Part, gaps: Sequence[Gap]) -> Iterator[str]:
    if not gaps:
        return
    if _power(gaps):
        yield Message(
            "Canvas keeps 4 decimals, so students are told to multiply the answer by a power of ten",
            "Canvas 只保留 4 位小数，因此题目要求学生把答案乘以 10 的若干次幂",
        )
    if part.slips and not part.options:
        yield Message(
            "Named mistakes are listed under the solution, and not matched to the student's answer",
            "已知错因只列在解答之后，不与学生的答案比对",
        )
    if has_credit(wording.exam, part) and not gaps[0].place:
        yield Message("A named mistake earns no partial credit", "已知错因不能得部分分")
    if gaps[0].kind == "multi":
        yield Message(
            "A wrong option takes away one right option's share, where on paper it takes away all",
            "错选一项只扣一个正确选项的分值，而纸质试卷上整题不得分",
        )


def _points(part: Part, index: int, count: int) -> Decimal:
    """Equal shares, in hundredths that add up to the part's points."""
    each, spare = divmod(round(part.points * 100), count)
    return Decimal(each + (index < spare)) / 100


def _numbers(gap: Gap) -> list[Entry]:
    return [response.number for response in gap.right if response.number]


def _power(gaps: Sequence[Gap]) -> int:
    """A multiple of 3, and one for the whole part, so that it says little about the size of an answer."""
    values = (entry.value for gap in gaps for entry in _numbers(gap))
    decimals = max((-int(value.as_tuple().exponent) for value in values), default=0)
    return 3 * max(0, math.ceil((decimals - _DECIMALS_KEPT) / 3))


def _directions(wording: Wording, part: Part, gap: Gap, count: int, power: int) -> str:
    language, lines = wording.exam.language, []
    if gap.place:
        which = _AXIS if part.form.kind == "shape" else _IN_MATRIX if len(gap.place) == 2 else _IN_VECTOR
        lines.append(f"**{which[language].format(*(place + 1 for place in gap.place), count=count)}**")
    if power:
        lines.append(_SCALED[language].format(power))
    return "\n\n".join(lines)


def add_fields(parent: Node, **fields: object) -> None:
    metadata = add(parent, "qtimetadata")
    for label, entry in fields.items():
        field = add(metadata, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", entry)


def _element(ident: str, item: _Draft) -> Node:
    element = Element("item", ident=ident, title=item.title)
    labels = [f"{ident}_{number}" for number in range(1, len(item.options) + 1)]
    add_fields(
        add(element, "itemmetadata"),
        question_type=_TYPES[item.gap.kind] if item.gap else "essay_question",
        points_possible=item.points,
        original_answer_ids=",".join(labels),
        assessment_question_identifierref=f"{ident}_ref",
    )
    _add_presentation(add(element, "presentation"), item, labels)
    processing = add(element, "resprocessing")
    add(processing, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    feedback = {"general": item.solution} | {
        label: why for label, (_, why) in zip(labels, item.options, strict=True)
    }
    for label, html in feedback.items():
        if html:
            _add_feedback(element, processing, label, html)
    if item.gap:
        _add_scoring(processing, item.gap, labels, item.power)
    else:
        add(add(processing, "respcondition", **{"continue": "No"}), "conditionvar/other")
    return element


def _add_presentation(presentation: Node, item: _Draft, labels: Sequence[str]) -> None:
    add(presentation, "material/mattext", item.html, texttype="text/html")
    kind = item.gap.kind if item.gap else None
    if labels:
        cardinality = "Multiple" if kind == "multi" else "Single"
        choices = add(
            add(presentation, "response_lid", ident=_RESPONSE, rcardinality=cardinality), "render_choice"
        )
        for label, (html, _) in zip(labels, item.options, strict=True):
            add(add(choices, "response_label", ident=label), "material/mattext", html, texttype="text/html")
    else:
        response = add(presentation, "response_str", ident=_RESPONSE, rcardinality="Single")
        blank = add(response, "render_fib", fibtype="Decimal" if kind == "number" else "String")
        add(blank, "response_label", ident="answer1", rshuffle="No")


def _add_feedback(element: Node, processing: Node, label: str, html: str) -> None:
    condition = add(processing, "respcondition", **{"continue": "Yes"})
    if label == "general":
        add(condition, "conditionvar/other")
    else:
        add(condition, "conditionvar/varequal", label, respident=_RESPONSE)
    add(condition, "displayfeedback", feedbacktype="Response", linkrefid=f"{label}_fb")
    add(
        add(element, "itemfeedback", ident=f"{label}_fb"),
        "flow_mat/material/mattext",
        f'<div class="feedback">{html}</div>',  # Canvas would show a bare paragraph's entities as text.
        texttype="text/html",
    )


def _add_scoring(processing: Node, gap: Gap, labels: Sequence[str], power: int) -> None:
    """Canvas gives full marks to every typed answer that it reads, so only the keys are written."""
    if gap.kind == "number":
        for low, high in dict.fromkeys(span for entry in _numbers(gap) for span in entry.spans):
            _add_span(_full_marks(processing), plain(low.scaleb(power)), plain(high.scaleb(power)))
    elif gap.kind == "term":
        condition = _full_marks(processing)
        for response in gap.right:
            add(condition, "varequal", response.text, respident=_RESPONSE)
    elif gap.kind == "multi":
        every = add(_full_marks(processing), "and")
        for label, response in zip(labels, gap.responses, strict=True):
            add(every, "varequal" if response.share == 1 else "not/varequal", label, respident=_RESPONSE)
    else:
        for label, response in zip(labels, gap.responses, strict=True):
            if response.share == 1:
                add(_full_marks(processing), "varequal", label, respident=_RESPONSE)


def _add_span(condition: Node, low: str, high: str) -> None:
    if low == high:
        condition = add(condition, "or")
        add(condition, "varequal", low, respident=_RESPONSE)
        condition = add(condition, "and")
    add(condition, "vargte", low, respident=_RESPONSE)
    add(condition, "varlte", high, respident=_RESPONSE)


def _full_marks(processing: Node) -> Node:
    """Gives the place for the condition that earns them."""
    rule = add(processing, "respcondition", **{"continue": "No"})
    condition = add(rule, "conditionvar")
    add(rule, "setvar", 100, action="Set", varname="SCORE")
    return condition
