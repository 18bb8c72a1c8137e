"""The ways in which a typed completion may fit onto the printed part of its diagram."""

from collections.abc import Iterator

from quizgen.diagrams.completion import Completion
from quizgen.diagrams.labels import plain
from quizgen.diagrams.matching import Reference
from quizgen.diagrams.mermaid import Aside, Flowchart
from quizgen.language import Phrase

PRINTED = "\t"
"""Starts the id of a printed node, and can't start a typed one."""

Reading = tuple[Flowchart, dict[str, str]]
"""An answer's arrows, and the types of the printed nodes among them."""


def readings(reference: Reference, chart: Flowchart, task: Completion) -> Iterator[Reading]:
    """A `Linear` in a completion may be the printed one or a new one, and the whole may have been redrawn."""
    tagged = {name: id for id, tag in task.tags.items() for name in (tag, tag.upper())}
    if not chart.labels.keys() & tagged and len(chart.labels) > len(task.tags):
        yield chart, {}
    named = _namesakes(reference, chart, task) | tagged
    yield _with_given(reference, chart, task, named)
    if named != tagged:
        yield _with_given(reference, chart, task, tagged)


def _namesakes(reference: Reference, chart: Flowchart, task: Completion) -> dict[str, str]:
    """The typed nodes that could be just one printed node, by their type or else by their label."""
    shown, found = task.tags, {}
    for id, label in chart.labels.items():
        meant = reference.lexicon.meaning(label or id).types
        peers = [peer for peer, types in reference.accepted.items() if len(meant) == 1 and meant[0] in types]
        if len(peers) > 1:
            peers = [peer for peer in peers if _spelling(reference.label(peer)) == _spelling(label or id)]
        if len(peers) == 1 and peers[0] in shown:
            found[id] = peers[0]
    return found


def _with_given(reference: Reference, chart: Flowchart, task: Completion, printed: dict[str, str]) -> Reading:
    """Adds the printed part to an answer."""
    doubts = list(chart.doubts)
    for id, label in chart.labels.items():
        meant = reference.lexicon.meaning(label).types
        if id in printed and label and not reference.accepted[printed[id]].intersection(meant):
            doubts.append(Phrase(f"`{id}` is printed with another label.", f"`{id}` 与图中的标签不一致。"))
    names = {name: PRINTED + id for name, id in printed.items()}
    known = {PRINTED + id: task.diagram.nodes[id].type for id in task.tags}
    labels = dict.fromkeys(known, "")
    for id, label in chart.labels.items():
        labels[names.get(id, id)] = label or labels.get(names.get(id, id), "")
    hidden = task.hidden_edges
    shown = [edge.ends for edge in task.diagram.edges if edge.ends not in hidden]
    arrows = {(PRINTED + source, PRINTED + target): "" for source, target in shown}
    arrows |= {(names.get(a, a), names.get(b, b)): label for (a, b), label in chart.arrows.items()}
    asides = [Aside(text, {names.get(id, id) for id in members}) for text, members in chart.asides]
    return Flowchart(labels, arrows, doubts, asides), known


def _spelling(label: str) -> str:
    return plain(label).replace(" ", "")
