"""Finds what may make a drawing wrong though it has every rubric item."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from quizgen.diagrams.drawing import label_of
from quizgen.diagrams.edits import unexplained_arrows
from quizgen.diagrams.graph import Graph, owner
from quizgen.diagrams.labels import Grasp, Meaning, plain
from quizgen.diagrams.matching import Faults, Reference
from quizgen.diagrams.mermaid import Flowchart
from quizgen.diagrams.readings import PRINTED

_KERNEL = r"^(?!.*((?<!\d){0} ?[×x*] ?{0}|\bk\D*{0}|reduce)).*(\d ?[×x*] ?\d|\bk(ernel)?\b\D*\d)"
_OTHER_OPERATION = {f"conv{size}": _KERNEL.format(size) for size in "135"} | {
    "pool": r"^\D*[4-9] ?[×x*] ?\d",
    "multiply": r"mat ?mul|matrix (mul|prod)|@|cross prod|矩阵相?乘|内积",
    "matmul": r"⊙|hadamard|element ?wise|[逐按]元素|哈达玛",
    "concat": r"width|height|batch|[宽高]度",
    "softmax": r"column|over quer|按列",
    "cross-attention": r"\bq ?(from (the )?enc|来自编码)",
    "scale": r"([×*·]|times|multipl\w+ by|乘以?)[ (]*(√|sqrt|根号)(?![ (]*1|.* 1$)|(√|sqrt)[ (]*(d ?v|[nls])"
    r"|^(?!.*(√|sqrt|根号|root|方根|0\.5|1/2|\b8\b)).*([/÷]|by|除以)[ (]*(\d|[dn] ?k?\b|维)",
}
"""Known words in the wrong place. They are no field of a type, since an exam's types are frozen with it."""
_ASIDE = re.compile(r"(?i)\b(if|opt|optional|to|loss|bypass|no)\b|\(x\)|可选|如果|损失|跳过|结果|[若无不]")
_EARLIER = re.compile(r"(?i)prev|old|last|minus|[上前]一|[_{(]-")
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


def further_steps(reference: Reference, chart: Flowchart, drawn: Graph, found: Faults) -> list[str]:
    """What no rubric item looks at: a dead end, a further arrow, an operation on an arrow, or a mask."""
    lexicon, types, graph = reference.lexicon, reference.lexicon.types, reference.graph
    arrows = unexplained_arrows(reference, drawn, found) + [(a, b) for a, b in chart.arrows if a == b]
    nodes = [a for a, b in arrows if b in found.fitting and graph.inputs[found.roles[b]]]  # not into an input
    results = drawn.of_type(*(type for id, type in graph.types.items() if not graph.outputs(id)))
    heads = filter(drawn.outputs, drawn.of_type("linear", "softmax"))
    spare = sorted(drawn.types.keys() - {*found.fitting, *results, *heads})
    nodes += [node for node in spare if types[drawn.types[node]].role != "value" and drawn.neighbours(node)]
    texts = [chart.text(owner(node)) for node in nodes if not node.startswith(PRINTED)]
    allowed = {"dropout", "mask", *reference.diagram.ignore, *lexicon.mentions(", ".join(reference.notes))}
    for ends, label in chart.arrows.items():
        named = {types[id].kind_of or id for id in lexicon.operations(lexicon.meaning(label).types)}
        is_foreign = named and not named & {types[id].kind_of or id for id in allowed | drawn.types_at(*ends)}
        texts += [label] if is_foreign or lexicon.is_qualified(label, reference.notes) else []
    # Its questions ask for no mask, but the diagram that exams hold ignores one.
    if reference.diagram.title.en == "Scaled dot-product attention" and "mask" not in lexicon.own:
        said = [*map(chart.text, chart.labels), *chart.arrows.values()]
        texts += [text for text in said if "mask" in lexicon.mentions(text)]
    return [text for text in texts if not _ASIDE.search(text)]


def other_operations(reference: Reference, chart: Flowchart, found: Faults) -> Iterator[str]:
    """Labels that pass for the right type but name another operation, as "Leaky ReLU" and `× √d` do."""
    lexicon, graph = reference.lexicon, reference.graph
    for id, text in _own_words(reference, chart, found):
        type, node = graph.types[id], reference.diagram.nodes[owner(id)]
        names = [label_of(reference.diagram, node), *(lexicon.types[other].name for other in node.accept)]
        own = [plain(f"{name.en} {name.zh}") for name in names]
        words = _OTHER_OPERATION.get(type) if type != "scale" or type in lexicon.mentions("√d") else None
        is_other = words and re.search(words, plain(text)) and not any(re.search(words, one) for one in own)
        if is_other or (graph.inputs[id] and graph.outputs(id) and lexicon.is_qualified(text, own)):
            yield text


def steps_out_of_order(reference: Reference, chart: Flowchart, found: Faults) -> Iterator[str]:
    """Where the figure has x_1 and x_2, or h_{t-1} and h_t, the typed subscripts must rise as those do."""
    series = defaultdict(list)
    for id, text in _own_words(reference, chart, found):
        label = reference.label(id)
        printed, steps = _STEP.search(plain(label)), [*_STEP.finditer(plain(text).partition("=")[0])]
        is_plain = len({*map(_time, steps)}) == 1 and not _EARLIER.search(text)
        if printed and is_plain and re.fullmatch(r"\$\w_.+\$", label):
            series[label[1], printed["t"], steps[0]["t"]].append((_time(printed), _time(steps[0]), text))
            if printed["t"] and steps[0]["t"] and _time(steps[0]) < _time(printed):
                yield text
    for (_, is_printed_t, _), times in series.items():
        if is_printed_t or any(written for _, written, _ in times):  # a bare x_t may stand for each of x_1...
            yield from (b[2] for a, b in pairwise(sorted(times)) if a[0] < b[0] and b[1] <= a[1])


def _own_words(reference: Reference, chart: Flowchart, found: Faults) -> Iterator[tuple[str, str]]:
    """What was typed for each reference node, if it is more than the name that a key gives it."""
    for node, id in found.roles.items():
        text, name = chart.text(owner(node)), reference.lexicon.types[reference.graph.types[id]].name
        if node in found.fitting and node[0] != PRINTED and plain(text) not in map(plain, (name.en, name.zh)):
            yield id, text


def _time(step: re.Match[str]) -> int:
    return int(step["number"] or 0) + int(step["by"] or 0) * (1 if step["ahead"] else -1)
