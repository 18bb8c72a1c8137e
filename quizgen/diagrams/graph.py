"""A typed graph, and the rewriting that makes equally valid forms of a diagram the same."""

from dataclasses import dataclass, field

from quizgen.diagrams.labels import Lexicon, Meaning
from quizgen.diagrams.mermaid import Flowchart
from quizgen.diagrams.model import Diagram

Ports = frozenset[str]


@dataclass
class Graph:
    types: dict[str, str] = field(default_factory=dict)
    inputs: dict[str, dict[str, Ports]] = field(default_factory=dict)
    """For each node, the nodes that feed it, with the ports that those arrows are labelled with."""

    def add(self, id: str, type: str) -> None:
        self.types[id], self.inputs[id] = type, {}

    def add_chain(self, id: str, types: tuple[str, ...]) -> tuple[str, str]:
        """Adds nodes in a row, the last under `id`, and returns the first and the last."""
        ids = [f"{id}\n{index}" for index in range(len(types) - 1)] + [id]
        for index, type in enumerate(types):
            self.add(ids[index], type)
            if index:
                self.join(ids[index - 1], ids[index])
        return ids[0], id

    def join(self, source: str, target: str, ports: Ports = frozenset()) -> None:
        if source != target:
            self.inputs[target][source] = self.inputs[target].get(source, frozenset()) | ports

    def outputs(self, id: str) -> list[str]:
        return [target for target, sources in self.inputs.items() if id in sources]

    def of_type(self, *types: str) -> list[str]:
        return [id for id, type in self.types.items() if type in types]

    def bypass(self, id: str, ports: Ports = frozenset()) -> None:
        """Feeds whatever the node fed from the node's own inputs."""
        for target in self.outputs(id):
            onward = self.inputs[target].pop(id)
            for source, earlier in self.inputs[id].items():
                self.join(source, target, onward or ports or earlier)

    def dissolve(self, id: str, ports: Ports = frozenset()) -> None:
        self.bypass(id, ports)
        del self.types[id], self.inputs[id]

    def merge(self, id: str, into: str) -> None:
        for source, ports in self.inputs[id].items():
            self.join(source, into, ports)
        self.inputs[id] = {into: frozenset()}
        self.dissolve(id)


def typed_graph(
    chart: Flowchart, known: dict[str, str], diagram: Diagram, lexicon: Lexicon
) -> tuple[Graph, list[str]]:
    """A flowchart in normal form, and the labels that weren't understood. `known` gives some nodes' types."""
    graph, ends, ports, unknown = Graph(), {}, {}, []
    joined = {end for arrow in chart.arrows for end in arrow}
    for id, label in chart.labels.items():
        if id in known:
            ends[id] = graph.add_chain(id, lexicon.parts(known[id]))
            continue
        meaning = lexicon.meaning(label or id)
        if not meaning.understood and id in joined:
            unknown.append(label or id)
        ends[id], ports[id] = graph.add_chain(id, meaning.types or ("wire",)), meaning.ports
    meanings = {label: lexicon.meaning(label) for label in set(chart.arrows.values())}
    for (source, target), label in chart.arrows.items():
        _join(graph, ends[source][1], ends[target][0], meanings[label])
    _drop_remarks(graph, ports, diagram, lexicon)
    _merge_titles(graph, known, lexicon)
    _fold_forms(graph, lexicon)
    _spell_out_positions(graph)
    _settle_values(graph, diagram, lexicon)
    return graph, unknown


def _join(graph: Graph, source: str, target: str, label: Meaning) -> None:
    """An activation written on an arrow is a node, and an arrow marked ×N only says to repeat."""
    if label.types == ("repeat",):
        return
    activation = next((id for id in label.types if id in ("sigmoid", "tanh", "relu")), None)
    if activation and activation not in (graph.types[source], graph.types[target]):
        between = f"{target}\n{activation}"
        if between not in graph.types:
            graph.add(between, activation)
        graph.join(between, target)
        target = between
    graph.join(source, target, label.ports)


def _drop_remarks(graph: Graph, ports: dict[str, Ports], diagram: Diagram, lexicon: Lexicon) -> None:
    for id, type in list(graph.types.items()):
        if (joining := lexicon.types[type].joining) and len(graph.inputs[id]) > 1:
            graph.types[id] = joining
    if "linear" in diagram.ignore:  # then so are the sums and products that only spell out Wx + b
        for id in graph.of_type("add", "multiply", "matmul"):
            feeding = [(graph.types[source], graph.inputs[source]) for source in graph.inputs[id]]
            weighted = [
                type in ("linear", "bias") and (graph.types[id] == "add" or not fed) for type, fed in feeding
            ]
            if any(weighted):
                graph.types[id] = "linear"
    for id, type in list(graph.types.items()):
        kind = lexicon.types[type]
        if kind.role == "remark" or {type, kind.kind_of} & {"dropout", *diagram.ignore}:
            graph.dissolve(id, ports.get(id, frozenset()))


def _merge_titles(graph: Graph, known: dict[str, str], lexicon: Lexicon) -> None:
    """Makes one node of `σ --> forget gate`, or of `forget gate --> σ`."""
    for id in list(graph.types):
        title = lexicon.types[graph.types[id]] if id in graph.types else None
        if title and title.role == "title":
            before = list(graph.inputs[id]) if len(graph.inputs[id]) == 1 else []
            after = [target for target in graph.outputs(id) if len(graph.inputs[target]) == 1]
            if twins := [other for other in before + after if graph.types[other] == title.kind_of]:
                graph.merge(twins[0], id)
            elif title.strict and id not in known:
                graph.dissolve(id)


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
    """A positional encoding on the main path is a sum, and one that feeds two sums is two."""
    for id in graph.of_type("position"):
        outputs = graph.outputs(id)
        if graph.inputs[id] and [graph.types[target] for target in outputs] == ["add"]:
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
        elif sources.count(type) == 1 and not graph.inputs[id]:
            first = next(other for other in graph.of_type(type) if not graph.inputs[other])
            if first != id and not any(type in node.accept for node in diagram.nodes.values()):
                graph.merge(id, first)
