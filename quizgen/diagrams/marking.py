"""Marks a typed diagram by its structure, one rubric item at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from quizgen.diagrams.accounting import Audit
from quizgen.diagrams.completion import Completion
from quizgen.diagrams.doubts import about_full_marks, about_lost_marks
from quizgen.diagrams.labels import plain
from quizgen.diagrams.matching import Faults, Reference, faults, pairings
from quizgen.diagrams.mermaid import Aside, Flowchart, NotUnderstood, read
from quizgen.diagrams.model import Diagram, Ends, Item
from quizgen.diagrams.normal_form import typed_graph
from quizgen.language import Phrase

_MOST_ARROWS = 4
"""Times the reference's arrows. With more, an answer is a guess at every connection."""
_MOST_ARROW_LABELS = 40
_MOST_STEPS = 120
_MOST_LABEL_TEXT = 1800

Reading = tuple[Flowchart, dict[str, str]]
"""An answer's arrows, and the types of the printed nodes among them."""


@dataclass(frozen=True)
class Marks:
    earned: tuple[str, ...]
    share: float
    missing: tuple[Ends, ...] = ()
    crowded: tuple[str, ...] = ()
    """The nodes that too many arrows point to."""


def mark(reference: Reference, typed: str, gap: Sequence[str] = ()) -> Marks:
    """Marks a whole drawing, or the completion of a `gap`. Raises `NotUnderstood` when a person must."""
    chart, diagram = read(typed), reference.diagram
    task = Completion(diagram, tuple(gap))
    rubric = task.rubric if gap else diagram.rubric
    nodes = len(chart.labels)
    if len(chart.arrows) > min(_MOST_ARROWS * len(diagram.edges), max(2.5 * nodes, 1.5 * len(diagram.edges))):
        if len(chart.arrows) < 1.6 * nodes:  # drawn in great detail, and no guess
            raise _too_large()
        return Marks(
            (), 0, crowded=tuple(dict.fromkeys(edge.ends[1] for item in rubric for edge in item.edges))
        )
    labels = [*set(chart.arrows.values()), *(label or id for id, label in chart.labels.items())]
    if len(labels) - nodes > _MOST_ARROW_LABELS or sum(map(len, labels)) > _MOST_LABEL_TEXT:
        raise NotUnderstood("The labels are too many or too long.", "标签过多或过长。")
    attempts = []
    for reading, known in _readings(reference, chart, task) if gap else [(chart, {})]:
        given = [item for item in diagram.rubric if item.id not in gap] if known else []
        attempts.append(_attempt(reference, reading, known, rubric, given))
        if attempts[-1][0].share == 1:
            break
    marks, doubts = max(attempts, key=lambda attempt: attempt[0].share)
    if doubts:
        raise NotUnderstood(doubts[0].en, doubts[0].zh)
    return marks


def _attempt(
    reference: Reference,
    chart: Flowchart,
    known: dict[str, str],
    rubric: Sequence[Item],
    given: Sequence[Item],
) -> tuple[Marks, list[Phrase]]:
    """The marks on one reading of the answer, and the reasons not to trust them."""
    drawn, unread = typed_graph(chart, known, reference.diagram, reference.lexicon)
    if len(drawn.types) > _MOST_STEPS or sum(map(len, drawn.inputs.values())) > 4 * _MOST_STEPS:
        raise _too_large()
    pins = {id: f"\t{id}" for id in reference.diagram.nodes if f"\t{id}" in drawn.types}
    found = [faults(reference, drawn, pairing) for pairing in pairings(reference, drawn, pins)]
    best = max(found, key=lambda fault: _marks(fault, rubric, given).share)
    marks = _marks(best, rubric, given)
    if marks.share == 1:
        return marks, about_full_marks(reference, chart, unread)
    doubts = about_lost_marks(reference, chart, unread, drawn, best.fitting)
    return marks, doubts or list(Audit(reference, chart, drawn, best).doubts())


def _too_large() -> NotUnderstood:
    return NotUnderstood("The diagram is too large to mark.", "图太大，无法自动评分。")


def _marks(found: Faults, rubric: Sequence[Item], given: Sequence[Item]) -> Marks:
    own = {edge.ends for item in rubric for edge in item.edges}
    lost = {item.id for item in rubric if any(edge.ends in found.missing for edge in item.edges)}
    for node, excess in found.strays.items():
        into = [item.id for item in rubric if any(edge.ends[1] == node for edge in item.edges)]
        if not into and given:  # an arrow too many into the printed part costs one of the items asked for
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


def _readings(reference: Reference, chart: Flowchart, task: Completion) -> Iterator[Reading]:
    """A `Linear` in a completion may be the printed one or a new one, and the whole may have been redrawn."""
    tagged = {name: id for id, tag in task.tags.items() for name in (tag, tag.upper())}
    named = _namesakes(reference, chart, task) | tagged
    yield _with_given(reference, chart, task, named)
    if named != tagged:
        yield _with_given(reference, chart, task, tagged)
    if not chart.labels.keys() & tagged and len(chart.labels) > len(task.tags):
        yield chart, {}


def _namesakes(reference: Reference, chart: Flowchart, task: Completion) -> dict[str, str]:
    """The typed nodes that could be just one printed node, by their type or else by their label."""
    nodes, shown, found = task.diagram.nodes, task.tags, {}
    for id, label in chart.labels.items():
        meant = reference.lexicon.meaning(label or id).types
        peers = [peer for peer, types in reference.accepted.items() if len(meant) == 1 and meant[0] in types]
        if len(peers) > 1:
            printed = {peer: text["en"] for peer in peers if peer in nodes and (text := nodes[peer].label)}
            peers = [peer for peer, text in printed.items() if _spelling(text) == _spelling(label or id)]
        if len(peers) == 1 and peers[0] in shown:
            found[id] = peers[0]
    return found


def _with_given(reference: Reference, chart: Flowchart, task: Completion, printed: dict[str, str]) -> Reading:
    """Adds the printed part to an answer, under ids that can't be typed."""
    doubts = list(chart.doubts)
    for id, label in chart.labels.items():
        meant = reference.lexicon.meaning(label).types
        if id in printed and label and not reference.accepted[printed[id]].intersection(meant):
            doubts.append(Phrase(f"`{id}` is printed with another label.", f"`{id}` 与图中的标签不一致。"))
    names = {name: f"\t{id}" for name, id in printed.items()}
    known = {f"\t{id}": task.diagram.nodes[id].type for id in task.tags}
    labels = dict.fromkeys(known, "") | {id: label for id, label in chart.labels.items() if id not in names}
    hidden = task.hidden_edges
    shown = [edge.ends for edge in task.diagram.edges if edge.ends not in hidden]
    arrows = {(f"\t{source}", f"\t{target}"): "" for source, target in shown}
    arrows |= {(names.get(a, a), names.get(b, b)): label for (a, b), label in chart.arrows.items()}
    asides = [Aside(text, {names.get(id, id) for id in members}) for text, members in chart.asides]
    return Flowchart(labels, arrows, doubts, asides), known


def _spelling(label: str) -> str:
    return plain(label).replace(" ", "")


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
    return "\n".join(lines)
