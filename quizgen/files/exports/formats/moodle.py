"""Moodle XML: a category for each question, which holds its variants."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from quizgen.exam.model import Question
from quizgen.files.exports import cloze
from quizgen.files.exports.elements import Element, Node, add, document, packed, unpacked
from quizgen.files.exports.gaps import Gap, Losses, gaps_of, plain
from quizgen.files.exports.job import Built, File, Format, Job, how_many
from quizgen.files.exports.wording import Wording
from quizgen.files.exports.writing import write_variants
from quizgen.language import Message, Phrase

_TYPES = {"number": "numerical", "term": "shortanswer"}
_PERCENTAGES = (
    0, 5, 10, 11.11111, 12.5, 14.28571, 16.66667, 20, 25, 30, 33.33333,
    40, 50, 60, 66.66667, 70, 75, 80, 83.33333, 90, 100, -100,
)  # fmt: skip
"""Outside a cloze question, Moodle refuses any other share of the points."""
_ATTACHMENTS = 3


def build(job: Job) -> Built:
    exam, written = job.revision.exam, write_variants(job, "@@PLUGINFILE@@/", _variant)
    slots, say, root = written.slots, written.wording.page.say, Element("quiz")
    top = f"{exam.heading.title.replace('/', '//')} {exam.id}"
    _add_category(root, top)
    writer = _Writer(written.wording, Losses())
    _add_named(root, say("instructions"), writer.start("description", written.wording.instructions()))
    for place, (slot, variants) in enumerate(zip(exam.slots, slots, strict=True), 1):
        name = f"Q{place:02} {slot.template}"
        _add_category(root, f"{top}/{name} ({say('points', count=variants[0].points)})")
        for number, variant in enumerate(variants, 1):
            _add_named(root, f"{name} {number:03}", unpacked(variant.xml))
    for file in root.iter("file"):
        file.text = b64encode(written.pictures[file.attrib["name"]]).decode()
    total = sum(map(len, slots))
    meaning = Message(
        f"{how_many(len(slots), 'question')} in {how_many(total, 'variant')}",
        f"{len(slots)} 道题，共 {total} 个变体",
    )
    advice = Message(
        "In a Moodle quiz, add the instructions, then one random question from each category, "
        "and give it the points in the category's name.",
        "在 Moodle 测验中先添加考试说明，再从每个类别各添加一道随机题，并按类别名称中的分值设置分数。",
    )
    return Built([File("moodle.xml", document(root), meaning)], [*written.notes, advice])


FORMAT = Format(
    build,
    "XML",
    Phrase("Moodle", "Moodle"),
    Phrase("The questions, for its question bank.", "可导入 Moodle 题库。"),
    options=("variants",),
)


class _Variant(NamedTuple):
    points: float
    xml: bytes


def _variant(wording: Wording, losses: Losses, question: Question) -> _Variant:
    return _Variant(question.points, packed(_Writer(wording, losses).question(question)))


def _add_category(root: Node, path: str) -> None:
    add(add(root, "question", type="category"), "category/text", path)


def _add_named(root: Node, name: str, question: Node) -> None:
    add(question[0], "text", name)
    root.append(question)


@dataclass(frozen=True)
class _Writer:
    wording: Wording
    losses: Losses

    def start(self, kind: str, html: str) -> Node:
        """Its name is left for `_add_named`."""
        element = Element("question", type=kind)
        add(element, "name")
        self._html(element, "questiontext", html)
        return element

    def question(self, question: Question) -> Node:
        gaps = [gaps_of(self.wording.exam, part) for part in question.parts]
        is_single = len(gaps) == 1 and len(gaps[0]) == 1
        has_tilde = any(
            gap.kind == "term" and "~" in r.text for own in gaps for gap in own for r in gap.responses
        )
        by_hand = not all(gaps) or (has_tilde and not is_single)
        for part, own in zip(question.parts, gaps, strict=True):
            if by_hand and own:
                what = Message(
                    "A person marks these too, since the parts of a variant stay together in one essay",
                    "同一变体的各小题合为一道论述题，因此这些小题也需人工评分",
                )
                self.losses.add(what, question, part)
            else:
                self.losses.add_common(self.wording.exam, question, part, own)
        if by_hand:
            element = self._essay(question)
        elif is_single:
            element = self._single(question, gaps[0][0])
        else:
            element = self._cloze(question, gaps)
        self._html(element, "generalfeedback", self.wording.fill("solutions", question, question.parts))
        add(element, "defaultgrade", f"{question.points:g}")
        add(element, "penalty", 0)
        add(element, "tags/tag/text", question.template)
        return element

    def _essay(self, question: Question) -> Node:
        spaces = [self.wording.fill("by_hand", question, part) for part in question.parts]
        element = self.start("essay", self.wording.fill("whole", question, spaces))
        has_drawing = any(part.form.kind == "diagram" for part in question.parts)
        add(element, "responseformat", "editor")
        add(element, "responserequired", int(not has_drawing))
        add(element, "responsefieldlines", 15)
        add(element, "attachments", _ATTACHMENTS * has_drawing)
        add(element, "attachmentsrequired", 0)
        self._html(element, "graderinfo", self.wording.fill("solutions", question, question.parts))
        self._html(element, "responsetemplate", "")
        return element

    def _cloze(self, question: Question, gaps: Sequence[Sequence[Gap]]) -> Node:
        weights = cloze.weights(question.parts, gaps)
        if sum(weight * len(own) for weight, own in zip(weights, gaps, strict=True)) != question.points:
            what = Message(
                "Gaps take whole weights, so the default mark is a multiple of the points; "
                "set it in the quiz",
                "各空的权重只能是整数，因此默认分数是原分值的倍数，请在测验中重设",
            )
            self.losses.add(what, question)
        for part, own in zip(question.parts, gaps, strict=True):
            if any(round(r.share, 2) != r.share for gap in own for r in gap.responses):
                self.losses.add(
                    Message(
                        "A mistake's partial credit is rounded to a whole percent",
                        "错因的得分比例已取为整数百分比",
                    ),
                    question,
                    part,
                )
        return self.start("cloze", cloze.cloze_text(self.wording, question, gaps))

    def _single(self, question: Question, gap: Gap) -> Node:
        html = self.wording.fill("whole", question, [self.wording.fill("note", question.parts[0])])
        element = self.start(_TYPES.get(gap.kind, "multichoice"), html)
        if gap.kind not in _TYPES:
            add(element, "single", str(gap.kind != "multi").lower())
            add(element, "shuffleanswers", str(gap.kind != "truefalse").lower())
            add(element, "answernumbering", "none")
        for response, tolerance in cloze.alternatives(gap):
            share = (
                response.share / len(gap.right)
                if gap.kind == "multi" and response.share > 0
                else response.share
            )
            fraction = self._percentage(share, question)
            if gap.kind in _TYPES:
                answer = add(element, "answer", fraction=fraction, format="moodle_auto_format")
                add(answer, "text", response.text)
            else:
                answer = self._html(element, "answer", self.wording.inline(response.text, question))
                answer.set("fraction", fraction)
            if tolerance is not None:
                add(answer, "tolerance", plain(tolerance))
            self._html(answer, "feedback", self.wording.inline(response.feedback, question))
        return element

    def _percentage(self, share: float, question: Question) -> str:
        # Partial credit never rounds up to full marks.
        allowed = (percentage for percentage in _PERCENTAGES if percentage < 100 or share == 1)
        nearest = min(allowed, key=lambda percentage: abs(percentage - 100 * share))
        if abs(nearest - 100 * share) > 1e-4:
            self.losses.add(
                Message(
                    "A mistake's partial credit is the nearest that Moodle allows",
                    "错因的部分分取 Moodle 允许的最接近的比例",
                ),
                question,
            )
        return str(nearest)

    def _html(self, parent: Node, tag: str, html: str) -> Node:
        element = add(parent, tag, format="html")
        add(element, "text", html)
        for name in self.wording.pictures_in(html):
            add(element, "file", name=name, path="/", encoding="base64")
        return element
