"""The rewriting that makes equally valid forms of a diagram the same."""

from quizgen.diagrams.graph import Graph, Ports
from quizgen.diagrams.labels import Grasp, Lexicon, Meaning
from quizgen.diagrams.mermaid import MAX_LABEL, Flowchart
from quizgen.diagrams.model import Diagram

_ON_ARROWS = ("sigmoid", "tanh", "relu", "softmax", "mask", "position", "scale")
"""The operations that may be written on an arrow."""
_MOST_HEADINGS = 20


def typed_graph(
    chart: Flowchart, known: dict[str, str], diagram: Diagram, lexicon: Lexicon
) -> tuple[Graph, dict[str, Meaning]]:
    """A flowchart in normal form, and what its labels were taken to mean. `known` gives some types."""
    graph, ends, ports = Graph(), {}, {}
    meanings: dict[str, Meaning] = {}
    for id in chart.labels:
        if id in known:
            ends[id] = graph.add_chain(id, lexicon.parts(known[id]))
            continue
        earlier = [chart.text(source) for source in chart.sources(id)]
        meaning = meanings[id] = lexicon.meaning(lexicon.last_step(chart.text(id), earlier))
        ends[id], ports[id] = graph.add_chain(id, meaning.types or ("wire",)), meaning.ports
        if meaning.types == ("concat",) and not earlier:  # `[h, x]` as the first box names its inputs
            for operand in meaning.operands:
                graph.add(f"{id}\n{operand}", operand)
                graph.join(f"{id}\n{operand}", id)
    repeats = {pair for pair, label in chart.arrows.items() if lexicon.meaning(label).types == ("repeat",)}
    for source, target in sorted(chart.arrows, key=repeats.__contains__):
        start, end = ends[source][1], ends[target][0]
        # An arrow back that is marked ×N only says to repeat.
        if (source, target) not in repeats or end not in graph.ancestors(start):
            _join(graph, start, end, lexicon.meaning(chart.arrows[source, target]), lexicon)
    _apply_headings(graph, chart, lexicon)
    _drop_remarks(graph, ports, diagram, lexicon)
    _merge_repeats(graph, diagram, lexicon)
    _merge_titles(graph, known, lexicon)
    _merge_repeats(graph, diagram, lexicon)
    _apply_factors(graph, lexicon)
    _commute(graph, lexicon)
    _drop_contents(graph, ports, diagram, lexicon)
    _fold_forms(graph, lexicon)
    _spell_out_positions(graph)
    _settle_values(graph, diagram, lexicon)
    return graph, meanings


def _join(graph: Graph, source: str, target: str, label: Meaning, lexicon: Lexicon) -> None:
    """An activation or a result that is written on an arrow is a node."""
    for type in label.types:
        if lexicon.types[type].role == "value" and lexicon.types[type].strict:
            graph.add(f"{source}\n{type}", type)
            graph.join(source, f"{source}\n{type}")
    activation = next((id for id in label.types if id in _ON_ARROWS), None)
    if activation and activation not in (graph.types[source], graph.types[target]):
        between = f"{target}\n{activation}"
        if between not in graph.types:
            graph.add(between, activation)
        graph.join(between, target)
        target = between
    graph.join(source, target, label.ports)


def _apply_headings(graph: Graph, chart: Flowchart, lexicon: Lexicon) -> None:
    """The one attention in a subgraph called "masked attention" is of that kind."""
    for text, members in chart.asides[:_MOST_HEADINGS]:
        meaning = lexicon.meaning(text[:MAX_LABEL]) if members else Meaning(())
        if len(meaning.types) != 1 or meaning.grasp is Grasp.NONE:
            continue
        kind = lexicon.types[meaning.types[0]]
        if kind.role == "operation" and kind.kind_of:
            family = [id for id in lexicon.types if kind.kind_of in (id, lexicon.types[id].kind_of)]
            peers = [id for id in graph.of_type(*family) if id in members]
            if len(peers) == 1 and graph.types[peers[0]] in (kind.kind_of, *kind.absorbs):
                graph.types[peers[0]] = meaning.types[0]


def _drop_remarks(graph: Graph, ports: dict[str, Ports], diagram: Diagram, lexicon: Lexicon) -> None:
    for id, type in list(graph.types.items()):
        if (joining := lexicon.types[type].joining) and len(graph.inputs[id]) > 1:
            graph.types[id] = joining
    if "linear" in diagram.ignore:  # then so are the sums and products that only spell out Wx + b
        for id in graph.of_type("add", "multiply", "matmul"):
            if _is_affine(graph, id, lexicon):
                graph.types[id] = "linear"
    for id, type in list(graph.types.items()):
        kind = lexicon.types[type]
        if kind.role == "remark" or {type, kind.kind_of} & {"dropout", *diagram.ignore}:
            graph.dissolve(id, ports.get(id, frozenset()))


def _is_affine(graph: Graph, id: str, lexicon: Lexicon) -> bool:
    feeding = [(graph.types[source], graph.inputs[source]) for source in graph.inputs[id]]
    types, is_sum = {type for type, _ in feeding}, graph.types[id] == "add"
    if any(type in ("linear", "bias") and (is_sum or not fed) for type, fed in feeding):
        return True
    if is_sum:
        onward = {lexicon.types[graph.types[to]].kind_of or graph.types[to] for to in graph.outputs(id)}
        is_activated = len(feeding) == 2 and "input" in types and onward in ({"tanh"}, {"sigmoid"})
        return is_activated or types == {"input", "previous-hidden"}
    return graph.types[id] == "matmul" and len(feeding) == 1 and "matmul" not in lexicon.own


def _merge_repeats(graph: Graph, diagram: Diagram, lexicon: Lexicon) -> None:
    """Makes one node of a thing that is named twice in a row, as in `reset gate --> r_t`."""
    wanted = [node.type for node in diagram.nodes.values()]
    for id, type in list(graph.types.items()):
        is_name = lexicon.types[type].role in ("title", "value") and wanted.count(type) == 1
        # An Add & Norm that is fed only by its skip connection is no second name for the sum before it.
        is_sum = type == "add" and ("\n" not in id or all(graph.outputs(s) == [id] for s in graph.inputs[id]))
        if (is_name or is_sum) and [graph.types[source] for source in graph.inputs[id]] == [type]:
            graph.dissolve(id)


def _drop_contents(graph: Graph, ports: dict[str, Ports], diagram: Diagram, lexicon: Lexicon) -> None:
    """Takes out the parts of a node that are drawn beside it, unless the diagram draws them so too."""
    types, nodes = lexicon.types, diagram.nodes

    def is_inside(part: str, whole: str) -> bool:
        return part in types[types[whole].kind_of or whole].contains

    if any(is_inside(nodes[edge.ends[0]].type, nodes[edge.ends[1]].type) for edge in diagram.edges):
        return
    for id in graph.of_type(*{part for type in types.values() for part in type.contains}):
        for side in (graph.outputs(id), list(graph.inputs[id])):
            if side and all(is_inside(graph.types[id], graph.types[other]) for other in side):
                graph.dissolve(id, ports.get(id, frozenset()))
                break


def _apply_factors(graph: Graph, lexicon: Lexicon) -> None:
    """A product with a constant such as `1/√d` is the operation that the constant names."""
    for id, type in list(graph.types.items()):
        if "multiply" in lexicon.types[type].absorbs and not graph.inputs[id]:
            targets = graph.outputs(id)
            if len(targets) == 1 and graph.types[targets[0]] in ("multiply", type):
                graph.types[targets[0]] = type
                graph.dissolve(id)


def _commute(graph: Graph, lexicon: Lexicon) -> None:
    """Moves a step that is drawn on an input of an operation to that operation's result."""
    for id, type in list(graph.types.items()):
        outputs = graph.outputs(id) if lexicon.types[type].follows else []
        is_on_input = not any(graph.inputs[source] for source in graph.inputs[id])
        if is_on_input and [graph.types[target] for target in outputs] == [lexicon.types[type].follows]:
            graph.dissolve(id)
            graph.insert_after(outputs[0], id, type)


def _merge_titles(graph: Graph, known: dict[str, str], lexicon: Lexicon) -> None:
    """Makes one node of `σ --> forget gate`, or of `forget gate --> σ`."""
    for id in list(graph.types):
        title = lexicon.types[graph.types[id]] if id in graph.types else None
        if title and title.role == "title":
            before = list(graph.inputs[id]) if len(graph.inputs[id]) == 1 else []
            after = [target for target in graph.outputs(id) if len(graph.inputs[target]) == 1]
            twins = [other for other in before + after if graph.types[other] == title.kind_of]
            if twins and twins[0] in before and not title.strict and _is_split(graph, twins[0], lexicon):
                graph.dissolve(twins[0])
            elif twins:
                graph.merge(twins[0], id)
            elif title.strict and id not in known:
                graph.dissolve(id)


def _is_split(graph: Graph, id: str, lexicon: Lexicon) -> bool:
    """Whether one operation is cut into several named parts, as a stacked σ is into gates."""
    parts = [lexicon.types[graph.types[target]] for target in graph.outputs(id)]
    return len(parts) > 1 and all(part.role == "title" and part.kind_of == graph.types[id] for part in parts)


def _fold_forms(graph: Graph, lexicon: Lexicon) -> None:
    for type in sorted(lexicon.own):
        for form in lexicon.types[type].forms:
            for last in graph.of_type(form[-1]):
                chain = [last] if last in graph.types else []
                for wanted in form[-2::-1]:
                    feeding = graph.inputs[chain[-1]] if chain else {}
                    links = [
                        id for id in feeding if graph.types[id] == wanted and len(graph.outputs(id)) == 1
                    ]
                    chain = chain + links[:1] if links else []
                for id in chain[1:]:
                    graph.merge(id, last)
                    graph.types[last] = type


def _spell_out_positions(graph: Graph) -> None:
    """A positional encoding on the main path or into the embedding is a sum, and one for two sums is two."""
    for id in graph.of_type("position"):
        for embedding in graph.outputs(id):
            if graph.types[embedding] == "embedding" and not graph.inputs[id]:
                _add_after(graph, embedding, id)
        outputs = graph.outputs(id)
        if graph.inputs[id] and [graph.types[target] for target in outputs] == ["add"]:
            if len(graph.inputs[outputs[0]]) == 1:  # otherwise its input only gives the positions
                for source in graph.inputs[id]:
                    graph.join(source, outputs[0])
            graph.inputs[id] = {}
        elif graph.inputs[id]:
            is_supplied = any(graph.types[source] == "position" for source in graph.inputs[id])
            graph.types[id], outputs = "add", [] if is_supplied else [id, id]
        for index, target in enumerate(outputs[1:]):
            graph.inputs[target].pop(id, None)
            graph.add(f"{id}\ncopy {index}", "position")
            graph.join(f"{id}\ncopy {index}", target)


def _add_after(graph: Graph, id: str, term: str) -> None:
    """Turns an arrow from `term` into a node into a sum with that node's result."""
    del graph.inputs[id][term]
    graph.insert_after(id, f"{id}\nsum", "add")
    graph.join(term, f"{id}\nsum")


def _settle_values(graph: Graph, diagram: Diagram, lexicon: Lexicon) -> None:
    """An input written twice is one input, and a named result only hangs off the wire that it names."""
    fed = {edge.ends[1] for edge in diagram.edges}
    sources = [node.type for id, node in diagram.nodes.items() if id not in fed]
    for id, type in list(graph.types.items()):
        if lexicon.types[type].role != "value":
            continue
        if type not in sources:
            if graph.inputs[id]:
                graph.bypass(id)
        elif any(lexicon.types[graph.types[other]].role == "operation" for other in graph.inputs[id]):
            if id not in graph.ancestors(id):  # "decoder input" on the way is no second input
                graph.dissolve(id)
        elif sources.count(type) == 1 and not graph.inputs[id]:
            first = next(other for other in graph.of_type(type) if not graph.inputs[other])
            if first != id and not any(type in node.accept for node in diagram.nodes.values()):
                graph.merge(id, first)
