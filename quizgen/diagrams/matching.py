"""Pairs a student's nodes with the reference's, and finds the reference arrows that are not drawn right."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from quizgen.diagrams.drawing import label_of
from quizgen.diagrams.graph import Graph, Ports, owner
from quizgen.diagrams.labels import Lexicon
from quizgen.diagrams.model import Diagram, Ends

_BEAM = 24
_BEST, _OF_EACH_SIZE = 12, 3
_CANDIDATES = 8
_STRAY = 0.8


class Pairing(NamedTuple):
    score: float
    image: dict[str, str]
    """The student's node for each reference node that has one."""
    feeds: dict[str, frozenset[str]]
    """The student's nodes that may supply each reference node's output: its image, or else its suppliers'."""


Option = tuple[float, Pairing, str | None]
"""The score that a pairing would have with a further node of the student's, or with none."""


@dataclass(frozen=True)
class Faults:
    missing: set[Ends]
    """Arrows of the diagram that are absent, or that point to the wrong kind of node."""
    strays: dict[str, int]
    """For a node of the diagram, how many arrows too many point to it."""
    fitting: set[str]
    """The student's nodes that play a node of the diagram, and are of the right type."""
    pairing: Pairing

    @cached_property
    def roles(self) -> dict[str, str]:
        """The reference node that each of the student's nodes plays."""
        return {node: id for id, node in self.pairing.image.items()}


class Reference:
    """A diagram made ready for marking. Its ignored nodes are bundles of wires, not nodes to be found."""

    def __init__(self, diagram: Diagram) -> None:
        self.diagram, self.lexicon, self.graph = diagram, Lexicon(diagram), Graph()
        chains = {
            id: self.graph.add_chain(id, self.lexicon.parts(node.type)) for id, node in diagram.nodes.items()
        }
        self.first = {id: chain[0] for id, chain in chains.items()}
        for edge in diagram.edges:
            ports = self.lexicon.meaning(edge.note.text["en"]).ports if edge.note else frozenset()
            self.graph.join(edge.ends[0], self.first[edge.ends[1]], ports)
        notes = [edge.note.text for edge in diagram.edges if edge.note]
        self.notes = [text.replace("$", "") for note in notes for text in (note.en, note.zh)]
        self.bundles = {id: list(self.graph.inputs[id]) for id in self.graph.of_type(*diagram.ignore)}
        for id in self.bundles:
            self.graph.dissolve(id)
        self.accepted = {id: self._accepted(id) for id in self.graph.types}
        claims = Counter(type for types in self.accepted.values() for type in types)
        self.distinct = {id for id, type in self.graph.types.items() if claims[type] == 1}
        self.ports = {
            port for sources in self.graph.inputs.values() for ports in sources.values() for port in ports
        }
        # The branch that is paired first takes its pick, so the long and the short both get a turn.
        self.orders = [self._order(1), self._order(-1)]

    def label(self, id: str) -> str:
        return label_of(self.diagram, self.diagram.nodes[owner(id)]).en

    def rivals(self, id: str) -> tuple[str, ...]:
        """The types that are plainly wrong in a node's place. With none of its own, it has its kind's."""
        own = self.lexicon.types[self.graph.types[id]]
        return own.rivals or (self.lexicon.types[own.kind_of].rivals if own.kind_of else ())

    def _order(self, direction: int) -> list[str]:
        """Puts each input just before its first use, which keeps the search narrow."""
        order: dict[str, None] = {}
        inputs = self.graph.inputs

        @cache
        def depth(id: str) -> int:
            return 1 + max(map(depth, inputs[id]), default=0)

        def visit(id: str) -> None:
            if id not in order:
                for source in sorted(inputs[id], key=lambda id: (not inputs[id], direction * depth(id))):
                    visit(source)
                order[id] = None

        for id in list(self.graph.types)[::-direction]:
            if not self.graph.outputs(id):
                visit(id)
        return list(order)

    def _accepted(self, id: str) -> set[str]:
        types, node = self.lexicon.types, self.diagram.nodes[owner(id)]
        own = self.graph.types[id]
        general = types[own].kind_of if types[own].role != "operation" or not types[own].strict else None
        special = [
            other for other in types if types[other].kind_of == own and types[other].role == "operation"
        ]
        return {own, *node.accept, *special, *filter(None, [general])}


def pairings(reference: Reference, drawn: Graph, pins: dict[str, str]) -> list[Pairing]:
    """The most natural ways to pair the nodes."""
    outputs = {id: drawn.outputs(id) for id in drawn.types}
    able = {id: _Candidates(reference, drawn, outputs, id) for id in reference.graph.types}
    found = [pairing for order in reference.orders for pairing in _search([able[id] for id in order], pins)]
    best = max(pairing.score for pairing in found)
    distinct = {frozenset(pairing.image.items()): pairing for pairing in found}
    return [pairing for pairing in distinct.values() if pairing.score > best - 0.3]


class _Candidates:
    """The student's nodes that could play one reference node: those of its type, or in its place."""

    def __init__(self, reference: Reference, drawn: Graph, outputs: dict[str, list[str]], id: str) -> None:
        self.id, self.drawn, self.outputs, self.sources = id, drawn, outputs, reference.graph.inputs[id]
        own = reference.graph.types[id]
        onward = [reference.accepted[target] for target in reference.graph.outputs(id)]
        self.promise = {
            node: 1
            + 0.1 * sum(any(drawn.types[target] in types for target in outputs[node]) for types in onward)
            + 0.05 * (drawn.types[node] == own)
            for node in drawn.of_type(*reference.accepted[id])
        }
        self.only_here = set(drawn.of_type(own) if id in reference.distinct and not self.sources else ())
        self.ranked = cache(self._ranked)

    def options(self, pairing: Pairing) -> list[tuple[float, str | None]]:
        used = set(pairing.image.values())
        typed, stand_ins = self.ranked(*((pairing.feeds[id], id in pairing.image) for id in self.sources))
        best = list(islice((option for option in typed if option[1] not in used), _CANDIDATES))
        if self.only_here - used:  # no other node could use it
            return [*best]
        return [
            *best,
            *islice((option for option in stand_ins if option[1] not in used), _CANDIDATES),
            (0, None),
        ]

    def _ranked(self, *fed: tuple[frozenset[str], bool]) -> tuple[list[tuple[float, str]], ...]:
        """Takes the suppliers of each source, and whether that source is itself paired."""
        links: dict[str, float] = {}
        for feeds, is_paired in fed:
            for node in dict.fromkeys(node for feed in sorted(feeds) for node in self.outputs[feed]):
                links[node] = links.get(node, 0) + (1 if is_paired else 0.8)
        # All that feeds this node is paired already, so an arrow from elsewhere can never count.
        suppliers, inputs = {feed for feeds, _ in fed for feed in feeds}, self.drawn.inputs
        typed = [
            (links[node] + hope - _STRAY * len(inputs[node].keys() - suppliers), node)
            if node in links
            else (hope - _STRAY * len(inputs[node]), node)
            for node, hope in self.promise.items()
        ]
        stand_ins = [(0.3 * link, node) for node, link in links.items() if node not in self.promise]
        return sorted(typed, reverse=True), stand_ins


def _search(order: list[_Candidates], pins: dict[str, str]) -> list[Pairing]:
    """A beam search, whose work is bounded."""
    beam = [Pairing(0, {}, {})]
    for candidates in order:
        id = candidates.id
        options = [
            (pairing.score + gain, pairing, node)
            for pairing in beam
            for gain, node in candidates.options(pairing)
            if id not in pins or node == pins[id]
        ] or [(pairing.score, pairing, None) for pairing in beam]
        beam = []
        for score, (_, image, feeds), node in _most_promising(options):
            if node is None:
                inherited = frozenset[str]().union(*(feeds[source] for source in candidates.sources))
                beam.append(Pairing(score, image, feeds | {id: inherited}))
            else:
                beam.append(Pairing(score, image | {id: node}, feeds | {id: frozenset([node])}))
    return beam


def _most_promising(options: list[Option]) -> list[Option]:
    """The best, and a few of each size: a pairing that rightly leaves a node out falls behind for a while."""
    kept: list[Option] = []
    sizes: dict[int, int] = {}
    for option in sorted(options, key=itemgetter(0), reverse=True):
        size = len(option[1].image) + (option[2] is not None)
        sizes[size] = sizes.get(size, 0) + 1
        if len(kept) < _BEST or sizes[size] <= _OF_EACH_SIZE:
            kept.append(option)
    return kept[:_BEAM]


def faults(reference: Reference, drawn: Graph, pairing: Pairing) -> Faults:
    image, wanted, nodes = pairing.image, reference.graph.inputs, reference.diagram.nodes
    right = {id for id, node in image.items() if drawn.types[node] in reference.accepted[id]}
    present: set[Ends] = set()
    strays: dict[str, int] = {}
    for id in image:
        actual = dict(drawn.inputs[image[id]])
        for source in sorted(wanted[id], key=lambda source: source not in image):
            found = [node for node in pairing.feeds[source] if node in actual]
            agreed = [_agree(actual.pop(node) & reference.ports, wanted[id][source]) for node in found]
            if found and all(agreed):
                present.add((source, id))
        # An arrow that is turned round, or from the wrong place, is one slip, paid for as a missing arrow.
        onward = {image.get(to) for to in reference.graph.outputs(id) if not nodes[owner(to)].optional}
        turned = [node for node in actual if node in onward and image[id] not in drawn.inputs[node]]
        excess = len(actual) - len(turned) - sum((source, id) not in present for source in wanted[id])
        if id in right and wanted[id] and excess > 0:
            strays[owner(id)] = strays.get(owner(id), 0) + excess
        # A join of the other branches is still a join, and the missing one has an item of its own.
        if sum((source, id) in present for source in wanted[id]) > 1:
            present |= {(source, id) for source in wanted[id] if wanted[source] and source not in image}
    joined = {end for ends in present if ends[1] in right for end in ends}
    others = {node for id, node in image.items() if id in joined}
    unnamed = {
        id
        for id, node in nodes.items()
        if node.optional and id not in joined and not _loose_ends(reference, drawn, id) - others
    }
    missing = {
        edge.ends
        for edge in reference.diagram.edges
        if not _is_drawn(reference, edge.ends, present, right, unnamed)
    }
    return Faults(missing, strays, {image[id] for id in right}, pairing)


def _loose_ends(reference: Reference, drawn: Graph, id: str) -> set[str]:
    """The student's nodes that may have been meant as this input or output."""
    beyond = drawn.outputs if reference.graph.inputs[id] else drawn.inputs.__getitem__
    return {node for node in drawn.of_type(*reference.accepted[id]) if not beyond(node)}


def _agree(written: Ports, wanted: Ports) -> bool:
    return not wanted or written <= wanted


def _is_drawn(
    reference: Reference, ends: Ends, present: set[Ends], right: set[str], unnamed: set[str]
) -> bool:
    source, target = ends
    bundles = reference.bundles
    if target in bundles:
        return any(
            (source, edge.ends[1]) in present for edge in reference.diagram.edges if edge.ends[0] == target
        )
    if source in bundles:
        carried = [
            id for id in bundles[source] if _is_drawn(reference, (id, source), present, right, unnamed)
        ]
        return target in right and bool(carried) and all((id, target) in present for id in carried)
    if unnamed & {source, target}:
        return target in right or target in unnamed
    first = reference.first[target]
    return {first, target} <= right and {(source, first), (first, target)} - {(target, target)} <= present
