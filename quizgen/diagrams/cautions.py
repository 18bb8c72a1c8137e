"""Finds the labels that may make a drawing wrong though it has every rubric item."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from quizgen.diagrams.graph import owner
from quizgen.diagrams.labels import Grasp, Meaning, plain
from quizgen.diagrams.matching import Faults, Reference
from quizgen.diagrams.mermaid import Flowchart
from quizgen.diagrams.readings import PRINTED

_OTHER_CONV = r"(?<![\d×x*])[2467-9] ?[×x*] ?\d(?! ?[×x*]?\d)|deconv|depth ?wise|dilated|反卷积|空洞"
_OTHER_OPERATION = dict.fromkeys(("conv1", "conv3", "conv5"), _OTHER_CONV) | {
    "multiply": r"mat ?mul|matrix (mul|prod)|@|(outer|cross) prod|矩阵相?乘|[内外]积",
    "matmul": r"⊙|hadamard|element ?wise|[逐按]元素|哈达玛",
    "scale": r"([×*·]|times|multipl\w+ by|乘以?)[ (]*(√|sqrt|根号)(?![ (]*1)"
    r"|^(?!.*(√|sqrt|根号)).*([/÷]|by|除以)[ (]*d ?k?\)?$",
}
"""By the reference's type. It is no field of a type, since an exam's own types are frozen with it."""
_STEP = re.compile(r"\b[chxy]?(?P<t>t)(?: ?(?P<ahead>\+)? ?m?(?P<by>\d)|\b)|(?<!\d)(?P<number>\d)(?!\d)")


def unknown_steps(reference: Reference, chart: Flowchart, meanings: dict[str, Meaning]) -> Iterator[str]:
    """Labels that were read as wires, but may be operations that don't belong."""
    sources, targets = ({ends[side] for ends in chart.arrows} for side in (0, 1))
    nodes, inputs = reference.diagram.nodes, reference.graph.inputs
    has_free_input = any(node.optional and not inputs[id] for id, node in nodes.items())
    for id, meaning in meanings.items():
        is_symbol = re.fullmatch(r"[^\W\d](_?\w|_?\d+)?", chart.text(id))
        is_step = id in sources and (id in targets or not has_free_input)
        if meaning.grasp is Grasp.NONE and is_step and not is_symbol:
            yield chart.text(id)


def other_operations(reference: Reference, chart: Flowchart, found: Faults) -> Iterator[str]:
    """Labels that pass for the right type but name another operation, as `× √d` does for a scaling."""
    for id, text in _own_words(reference, chart, found):
        words = _OTHER_OPERATION.get(reference.graph.types[id])
        if words and re.search(words, plain(text)) and not re.search(words, plain(reference.label(id))):
            yield text


def steps_out_of_order(reference: Reference, chart: Flowchart, found: Faults) -> Iterator[str]:
    """Where the figure has x_1 and x_2, or h_{t-1} and h_t, the typed subscripts must rise as those do."""
    series = defaultdict(list)
    for id, text in _own_words(reference, chart, found):
        label = reference.label(id)
        printed, written = _STEP.search(plain(label)), _STEP.search(plain(text))
        if printed and written and re.fullmatch(r"\$\w_.+\$", label):
            series[label[1], printed["t"], written["t"]].append((_time(printed), _time(written), text))
    for (_, is_printed_t, _), steps in series.items():
        if is_printed_t or any(written for _, written, _ in steps):  # a bare x_t may stand for each of x_1...
            yield from (b[2] for a, b in pairwise(sorted(steps)) if a[0] < b[0] and b[1] <= a[1])


def _own_words(reference: Reference, chart: Flowchart, found: Faults) -> Iterator[tuple[str, str]]:
    """What was typed for each reference node, if it is more than the name that a key gives it."""
    for node, id in found.roles.items():
        text, name = chart.text(owner(node)), reference.lexicon.types[reference.graph.types[id]].name
        if not node.startswith(PRINTED) and plain(text) not in (plain(name["en"]), plain(name["zh"])):
            yield id, text


def _time(step: re.Match[str]) -> int:
    return int(step["number"] or 0) + int(step["by"] or 0) * (1 if step["ahead"] else -1)
