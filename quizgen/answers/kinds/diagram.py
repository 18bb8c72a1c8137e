"""An architecture diagram, typed as arrows in Mermaid's notation and marked by its structure."""

import json
import re
from functools import lru_cache
from typing import Any

from quizgen.answers.kind import Kind
from quizgen.answers.model import Form, Judgement, Key, Verdict
from quizgen.answers.reasons import Unreadable
from quizgen.diagrams import Completion, Diagram, Scene
from quizgen.diagrams.drawing import View, draw
from quizgen.diagrams.marking import Marks, as_mermaid, mark
from quizgen.diagrams.matching import Reference
from quizgen.diagrams.mermaid import NotUnderstood, read
from quizgen.language import Language, Message, Phrase
from quizgen.resources import shipped

_PICTURE = re.compile(r"\w\.(png|jpe?g|gif|svg|pdf|heic|webp|bmp)\b|data:image|<img|!\[", re.I)


class Drawing(Kind):
    """The key holds the diagram, and the rubric items left out if it is to be completed."""

    max_length = 8_000
    runs_on = True
    style = "drawing"
    is_free_form = True

    def judge(self, form: Form, key: Key, typed: str) -> Judgement:
        if _PICTURE.search(typed):
            raise Unreadable(Phrase("A person marks a picture.", "图片由教师评分。"))
        reference = _reference(key)
        try:
            marks = _marked(reference, typed, tuple(key.value["gap"]))
        except NotUnderstood as doubt:
            raise Unreadable(doubt.reason) from None
        lost = _lost(reference.diagram, key.value["gap"], marks)
        if marks.doubt:
            raise Unreadable(_suggestion(marks.doubt, lost))
        value = {"missing": [list(ends) for ends in marks.missing], "crowded": list(marks.crowded)}
        if marks.share == 1:
            return Judgement(Verdict.CORRECT, 1.0, value, items=marks.earned)
        reason = Phrase(f"Missing or miswired: {lost.en}", f"缺少或连错：{lost.zh}")
        return Judgement(Verdict.WRONG, marks.share, value, reason, marks.earned)

    def preview(self, form: Form, typed: str, language: Language) -> str:
        try:
            chart = read(typed)
        except NotUnderstood as doubt:
            raise Unreadable(doubt.reason) from None
        nodes, arrows = len(chart.labels), len(chart.arrows)
        return Phrase(f"nodes: {nodes}, arrows: {arrows}", f"{nodes} 个节点，{arrows} 条箭头")[language]

    def to_key(self, form: Form, value: Any) -> dict[str, Any]:
        """From a diagram, a completion, or the name of a built-in diagram."""
        if isinstance(value, str):
            value = built_in(value)
        if not isinstance(value, Diagram | Completion):
            raise ValueError(
                Message(
                    f"the answer is `diagram` or `figure.completion(diagram, gap)`, but got {value!r}",
                    f"答案应为 `diagram` 或 `figure.completion(diagram, gap)`，却是 {value!r}",
                )
            )
        diagram, gap = (value.diagram, value.gap) if isinstance(value, Completion) else (value, ())
        data = diagram.model_dump(mode="json", exclude_defaults=True, exclude={"errors", "decoys", "reasons"})
        return {"diagram": data, "gap": list(gap)}

    def is_near(self, form: Form, key: Key, other: Any) -> bool:
        return _asked_for(key) == _asked_for(Key(other))

    def display(self, form: Form, key: Key, language: Language) -> str:
        return _reference(key).diagram.title[language]

    def as_typed(self, form: Form, key: Key) -> str:
        return self.as_typed_in(form, key, "en")

    def as_typed_in(self, form: Form, key: Key, language: Language) -> str:
        return as_mermaid(_reference(key).diagram, key.value["gap"], language)

    def hint(self, form: Form) -> Phrase:
        return Phrase(
            "Arrows on as many lines as you need, with a different name for each node: "
            "a[label] --> b[label], a & b --> c",
            "用箭头表示，可写多行，每个节点用不同的名字：a[标签] --> b[标签]，a & b --> c",
        )


@lru_cache(maxsize=64)
def built_in(name: str) -> Diagram:
    from quizgen.yamlfile import read_unchecked

    files = {file.stem: file for file in (shipped("question_bank") / "diagrams").glob("*.yaml")}
    if name.lower() not in files:
        raise ValueError(
            Message(
                f"a diagram's key is one of {', '.join(sorted(files))}",
                f"图的答案应为以下之一：{'、'.join(sorted(files))}",
            )
        )
    return Diagram.model_validate(read_unchecked(files[name.lower()]))


def marked_figure(key: Key, judgement: Judgement) -> Scene:
    """The right figure, with heavy lines on what the student left out or miswired."""
    faults = judgement.value or {"missing": [], "crowded": []}
    missing = [(source, target) for source, target in faults["missing"]]
    stressed = [*missing, *(target for _, target in missing), *faults["crowded"]]
    diagram, gap = _reference(key).diagram, tuple(key.value["gap"])
    return draw(diagram, View(tags=Completion(diagram, gap).tags if gap else {}, stressed=stressed))


def _asked_for(key: Key) -> object:
    """What a key asks of a drawing, without the layout of its figure."""
    diagram = _reference(key).diagram
    nodes = {id: (node.type, node.label, node.accept, node.optional) for id, node in diagram.nodes.items()}
    arrows = [{edge.ends: edge.note and edge.note.text for edge in item.edges} for item in diagram.rubric]
    rubric = [(item.id, item.text, item.points) for item in diagram.rubric]
    return key.value["gap"], diagram.types, diagram.ignore, nodes, arrows, rubric


def _lost(diagram: Diagram, gap: list[str], marks: Marks) -> Phrase:
    lost = [
        item.text for item in diagram.rubric if item.id not in marks.earned and (item.id in gap or not gap)
    ]
    said = Phrase(" ".join(text["en"] for text in lost), "".join(text["zh"] for text in lost))
    return Completion(diagram, tuple(gap)).with_arrows(said, marks.missing) if gap and marks.missing else said


def _suggestion(doubt: Phrase, lost: Phrase) -> Phrase:
    if not lost.en:
        return Phrase(f"{doubt.en} Every rubric item was found.", f"{doubt.zh}各评分项均已找到。")
    return Phrase(
        f"{doubt.en} The rubric was met, except perhaps for: {lost.en}",
        f"{doubt.zh}以下评分项有待核对，其余均已找到：{lost.zh}",
    )


@lru_cache(maxsize=256)
def _marked(reference: Reference, typed: str, gap: tuple[str, ...]) -> Marks:
    """Every paper's own key is marked when it is drawn, and it is the same on most."""
    return mark(reference, typed, gap)


def _reference(key: Key) -> Reference:
    return _prepared(json.dumps(key.value["diagram"]))


@lru_cache(maxsize=64)
def _prepared(diagram: str) -> Reference:
    return Reference(Diagram.model_validate_json(diagram))


KIND = Drawing()
