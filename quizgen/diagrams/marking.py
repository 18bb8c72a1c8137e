"""Marks a typed diagram by its structure, one rubric item at a time."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import chain

from quizgen.diagrams.cautions import further_steps, other_operations, steps_out_of_order, unknown_steps
from quizgen.diagrams.completion import Completion
from quizgen.diagrams.edits import has_fewer_steps, misplaced_nodes, unexplained_arrows, unexplained_nodes
from quizgen.diagrams.graph import Graph, owner
from quizgen.diagrams.labels import Meaning
from quizgen.diagrams.matching import Faults, Reference, faults, pairings
from quizgen.diagrams.mermaid import Flowchart, NotUnderstood, read
from quizgen.diagrams.model import Diagram, Ends, Item
from quizgen.diagrams.normal_form import typed_graph
from quizgen.diagrams.readings import PRINTED, readings
from quizgen.diagrams.wording import Wording
from quizgen.language import Phrase

_MOST_ARROW_LABELS = 40
_MOST_STEPS = 90
"""In all the readings of an answer together."""
_MOST_LABEL_TEXT = 1800

_UNUSUAL = Phrase("`{}` may be another way to draw it.", "`{}` 可能是另一种画法。")
_FEWER_STEPS = Phrase("There are fewer steps than were asked for.", "画出的时间步少于题目要求。")
_WRONG_STEP = Phrase("`{}` may be at the wrong time step.", "`{}` 的时间步可能有误。")
_UNUSED = Phrase("`{}` may say more than was understood.", "`{}` 的含义可能未被完全理解。")


@dataclass(frozen=True)
class Marks:
    earned: tuple[str, ...]
    share: float
    missing: tuple[Ends, ...] = ()
    crowded: tuple[str, ...] = ()
    """The nodes that too many arrows point to."""
    doubt: Phrase | None = None
    """Why these marks are only a suggestion to a person."""


def mark(reference: Reference, typed: str, gap: Sequence[str] = ()) -> Marks:
    """Marks a whole drawing, or the completion of a `gap`. Raises `NotUnderstood` if it can't be read."""
    chart, diagram = read(typed), reference.diagram
    task = Completion(diagram, tuple(gap))
    rubric = task.rubric if gap else diagram.rubric
    if len(chart.arrows) > max(2.5 * len(chart.labels), 1.5 * len(diagram.edges)):  # a guess at every arrow
        targets = dict.fromkeys(edge.ends[1] for item in rubric for edge in item.edges)
        return Marks((), 0, crowded=tuple(targets), doubt=next(iter(chart.doubts), None))
    labels = [*set(chart.arrows.values()), *map(chart.text, chart.labels)]
    if len(labels) - len(chart.labels) > _MOST_ARROW_LABELS or sum(map(len, labels)) > _MOST_LABEL_TEXT:
        raise NotUnderstood("The labels are too many or too long.", "标签过多或过长。")
    attempts, room = [], _MOST_STEPS
    for reading, known in readings(reference, chart, task) if gap else [(chart, {})]:
        attempt = _Attempt(reference, reading, known, rubric)
        arrows = sum(map(len, attempt.drawn.inputs.values()))
        room -= max(len(attempt.drawn.types), arrows // 2, len(chart.labels))
        if room < 0:
            raise NotUnderstood("The diagram is too large to mark.", "图太大，无法自动评分。")
        attempts.append(attempt.marks())
        if attempts[-1].share == 1 and not attempts[-1].doubt:
            return attempts[-1]
    return max(attempts, key=lambda marks: marks.share)


class _Attempt:
    """The marking of one reading of an answer. `known` gives the types of the printed nodes in it."""

    def __init__(
        self, reference: Reference, chart: Flowchart, known: dict[str, str], rubric: Sequence[Item]
    ) -> None:
        self.reference, self.chart, self.known, self.rubric = reference, chart, known, rubric
        self.drawn, self.meanings = typed_graph(chart, known, reference.diagram, reference.lexicon)

    def marks(self) -> Marks:
        marks, found = self._best(self.drawn)
        if marks.share == 1:
            given = self.reference, self.chart
            labels = chain(unknown_steps(*given, self.meanings), other_operations(*given, found[0]))
            doubts = [_about(label, _UNUSED) for label in labels]
            doubts += [_about(label, _WRONG_STEP) for label in steps_out_of_order(*given, found[0])]
            doubts += [_about(label, _UNUSUAL) for label in further_steps(*given, self.drawn, found[0])]
            return replace(marks, doubt=next(iter(doubts), None))
        marks = self._checked(marks, self.drawn, self.meanings, found)
        is_edited = marks.doubt and len(self.drawn.types) <= 2 * len(self.reference.graph.types)
        if is_edited and (misplaced := next(filter(None, map(self._misplaced, found)), None)):
            # It costs the item that it is missing from, and not also the one that it strayed into.
            rest = deepcopy(self.drawn)
            for node in misplaced:
                rest.dissolve(node)
            without, found = self._best(rest)
            meanings = {id: meaning for id, meaning in self.meanings.items() if id not in misplaced}
            without = self._checked(without, rest, meanings, found)
            if without.share < 1 and not without.doubt:
                return without
        return marks

    def _misplaced(self, found: Faults) -> list[str]:
        return [
            node
            for node in misplaced_nodes(self.reference, self.drawn, found)
            if node in self.meanings and self.meanings[node] == Meaning((self.drawn.types[node],))
        ]

    def _best(self, drawn: Graph) -> tuple[Marks, list[Faults]]:
        """The highest marks, and the faults on each pairing that gives as many."""
        pins = {id.removeprefix(PRINTED): id for id in self.known if id in drawn.types}
        found = [faults(self.reference, drawn, pairing) for pairing in pairings(self.reference, drawn, pins)]
        marks = max((_marks(fault, self.rubric) for fault in found), key=lambda marks: marks.share)
        return marks, [fault for fault in found if _marks(fault, self.rubric).share == marks.share]

    def _checked(
        self, marks: Marks, drawn: Graph, meanings: dict[str, Meaning], found: list[Faults]
    ) -> Marks:
        """Marks are lost without a person only if some pairing leaves nothing unexplained."""
        doubts = []
        for fault in found:
            if not (doubt := next(self._doubts(drawn, meanings, fault), None)):
                return _marks(fault, self.rubric)
            doubts.append(doubt)
        return replace(marks, doubt=doubts[0])

    def _doubts(self, drawn: Graph, meanings: dict[str, Meaning], found: Faults) -> Iterator[Phrase]:
        yield from self.chart.doubts
        if has_fewer_steps(self.reference, found):
            yield _FEWER_STEPS
        for node in unexplained_nodes(self.reference, drawn, found):
            yield _about(self._name(node), _UNUSUAL)
        loops = [(a, b) for a, b in self.chart.arrows if a == b and a not in self.known]
        for ends in unexplained_arrows(self.reference, drawn, found) + loops:
            yield _about(" --> ".join(map(self._name, ends)), _UNUSUAL)
        given = self.reference, self.chart
        labels = chain(Wording(*given, meanings, drawn, found).unused(), other_operations(*given, found))
        yield from (_about(text, _UNUSED) for text in labels)
        if len(self.chart.arrows) >= len(self.reference.diagram.edges):  # with fewer, steps pair up anyhow
            yield from (_about(text, _WRONG_STEP) for text in steps_out_of_order(*given, found))

    def _name(self, node: str) -> str:
        id = owner(node)
        return self.chart.labels[id] or self.known.get(id, id)


def _about(text: str, remark: Phrase) -> Phrase:
    shown = text[:120].replace("`", "'")
    return Phrase(remark.en.format(shown), remark.zh.format(shown))


def _marks(found: Faults, rubric: Sequence[Item]) -> Marks:
    own = {edge.ends for item in rubric for edge in item.edges}
    lost = {item.id for item in rubric if any(edge.ends in found.missing for edge in item.edges)}
    for node, excess in found.strays.items():
        into = [item.id for item in rubric if any(edge.ends[1] == node for edge in item.edges)]
        if not into:  # an arrow too many into the printed part costs one of the items asked for
            into = [item.id for item in rubric if item.id not in lost][:1]
        lost.update(into[:excess])
    earned = [item for item in rubric if item.id not in lost]
    share = sum(item.points for item in earned) / sum(item.points for item in rubric)
    return Marks(
        tuple(item.id for item in earned),
        share,
        tuple(sorted(found.missing & own)),
        tuple(sorted(found.strays)),
    )


def as_mermaid(diagram: Diagram, gap: Sequence[str] = (), language: str = "en") -> str:
    """A right answer, one arrow to a line."""
    task = Completion(diagram, tuple(gap))
    names = task.tags if gap else {}
    lines = []
    for item in task.rubric if gap else diagram.rubric:
        for edge in item.edges:
            ends = []
            for id in edge.ends:
                name = names.get(id, id.replace("-", "_"))
                type = diagram.vocabulary[diagram.nodes[id].type].name
                label = (type["zh"] if language == "zh" else type["en"]).replace("$", "")
                ends.append(name if id in names else f'{name}["{label}"]')
            ports = edge.note.text["en"].replace("$", "") if edge.note else ""
            lines.append((f" -->|{ports}| " if ports and not gap else " --> ").join(ends))
    return "\n".join(dict.fromkeys(lines))
