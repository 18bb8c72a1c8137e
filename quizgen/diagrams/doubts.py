"""The reasons to hand a diagram to a person. Only an answer that was surely read right loses marks."""

import re

from quizgen.diagrams.graph import Graph
from quizgen.diagrams.labels import Grasp
from quizgen.diagrams.matching import Reference
from quizgen.diagrams.mermaid import Flowchart
from quizgen.diagrams.normal_form import ON_ARROWS
from quizgen.language import Phrase


def about_full_marks(reference: Reference, chart: Flowchart, unread: dict[str, Grasp]) -> list[Phrase]:
    """An unknown node was read as a wire, but may be an operation that doesn't belong."""
    return [
        _not_understood(chart.labels[id] or id)
        for id, grasp in unread.items()
        if grasp is Grasp.NONE and not _is_only_a_name(reference, chart, id)
    ]


def about_lost_marks(
    reference: Reference, chart: Flowchart, unread: dict[str, Grasp], drawn: Graph, fitting: set[str]
) -> list[Phrase]:
    lexicon = reference.lexicon
    misfits = {id.partition("\n")[0] for id in drawn.types.keys() - fitting}
    labels = [
        chart.labels[id] or id
        for id, grasp in unread.items()
        if grasp is not Grasp.PARTIAL or id in misfits or id not in fitting
    ]
    undrawn = set(reference.graph.types.values()) - set(drawn.types.values())
    labels += [label for label in chart.labels.values() if undrawn & {*lexicon.meaning(label).operands}]
    for (source, target), label in chart.arrows.items():
        harmless = {*ON_ARROWS, *reference.diagram.ignore, drawn.types.get(source), drawn.types.get(target)}
        if any(
            lexicon.types[type].role == "operation" for type in {*lexicon.meaning(label).types} - harmless
        ):
            labels.append(label)
    return [*map(_not_understood, labels), *chart.doubts, *_reused_names(reference, chart)]


def _not_understood(label: str) -> Phrase:
    shown = label.replace("`", "'")
    return Phrase(f"The label `{shown}` is not understood.", f"无法理解标签 `{shown}`。")


def _is_only_a_name(reference: Reference, chart: Flowchart, id: str) -> bool:
    """Whether an unknown node is a mere symbol on a wire, a final result, or an input that needs no name."""
    onward = [target for source, target in chart.arrows if source == id]
    is_fed = any(target == id for _, target in chart.arrows)
    nodes, inputs = reference.diagram.nodes, reference.graph.inputs
    has_free_input = any(node.optional and not inputs[other] for other, node in nodes.items())
    is_symbol = bool(re.fullmatch(r"[^\W\d](_?\w|_?\d+)?", chart.labels[id] or id))
    return is_symbol or not onward or (has_free_input and not is_fed)


def _reused_names(reference: Reference, chart: Flowchart) -> list[Phrase]:
    """A bare `σ` written three times is one node to Mermaid, but the student may have meant three."""
    types, wanted = reference.lexicon.types, reference.graph
    doubts = []
    for id, label in chart.labels.items():
        degrees = [sum(ends[side] == id for ends in chart.arrows) for side in (0, 1)]
        if label or id.startswith("\t") or min(degrees) == 0 or max(degrees) < 2:
            continue
        meant = reference.lexicon.meaning(id).types[:1]
        peers = [peer for peer in wanted.types if reference.accepted[peer].intersection(meant)]
        if len(peers) > 1 and types[meant[0]].role == "operation" and not re.search(r"(?<!\d[x×*])\d$", id):
            doubts.append(Phrase(f"`{id}` may stand for several nodes.", f"`{id}` 可能代表多个节点。"))
    return doubts
