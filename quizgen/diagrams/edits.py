"""Checks that a drawing is the reference with plain edits and nothing else.

The plain edits are few: a node or an arrow left out, a type swapped for one of its `rivals`, an `ordered`
node one place early or late, and an arrow moved or turned round. Any other difference may be a convention.
"""

from collections.abc import Iterator

from quizgen.diagrams.graph import Graph
from quizgen.diagrams.matching import Faults, Reference
from quizgen.diagrams.model import Ends

_MOST_MOVED = 2
"""Enough for two arrows that have changed places."""


def unexplained_nodes(reference: Reference, drawn: Graph, found: Faults) -> Iterator[str]:
    """The student's nodes that are neither right nor a known mistake for the node whose place they take."""
    wanted, roles = reference.graph.types, found.roles
    lacking = {wanted[id] for id in _absent(reference, found)}
    for node, type in drawn.types.items():
        if node not in roles:
            is_plain = _is_second_name(reference, drawn, found, node)
        elif (
            node in found.fitting
        ):  # an `h_0` that plays the first step may be meant as the initial state too
            is_plain = type not in lacking or reference.lexicon.types[type].kind_of != wanted[roles[node]]
        else:
            is_plain = type in reference.rivals(roles[node])
        if not is_plain:
            yield node


def misplaced_nodes(reference: Reference, drawn: Graph, found: Faults) -> Iterator[str]:
    """Steps that have changed places with their neighbour, as a ReLU before the sum has."""
    wanted, absent = reference.graph, _absent(reference, found)
    for node in unexplained_nodes(reference, drawn, found):
        homes = [id for id in absent if wanted.types[id] == drawn.types[node]]
        if homes and reference.lexicon.types[drawn.types[node]].ordered:
            beside = {found.roles.get(other) for other in drawn.neighbours(node)}
            is_near_home = any(beside.intersection(wanted.neighbours(id)) for id in homes)
            if is_near_home and len(drawn.inputs[node]) == len(drawn.outputs(node)) == 1:
                yield node


def _absent(reference: Reference, found: Faults) -> list[str]:
    return [id for id in reference.graph.types if found.pairing.image.get(id) not in found.fitting]


def has_fewer_steps(reference: Reference, found: Faults) -> bool:
    """Whether a repeated step is drawn too few times: one slip, which would cost nearly every item."""
    wanted, absent = reference.graph, _absent(reference, found)
    drawn = {type for id, type in wanted.types.items() if id not in absent}
    repeats = [id for id in absent if wanted.types[id] in drawn]
    return any(not wanted.inputs[id] for id in repeats) and any(not wanted.outputs(id) for id in repeats)


def unexplained_arrows(reference: Reference, drawn: Graph, found: Faults) -> list[Ends]:
    """The student's arrows that don't each stand for a different arrow of the reference."""
    wanted, image, roles = reference.graph, found.pairing.image, found.roles
    # A node that was never drawn may be shared with its like, as an embedding may. K can't be V.
    nodes, types = reference.diagram.nodes, reference.lexicon.types
    inputs = {id for id, node in nodes.items() if types[node.type].role == "value" and not node.optional}
    vacant = [
        (source, target)
        for target, sources in wanted.inputs.items()
        for source in sources
        if image.get(target) in found.fitting
        and (image.get(source) in found.fitting or source in inputs)
        and image.get(source) not in drawn.inputs[image[target]]
    ]
    spare = list(_spare_arrows(reference, drawn, found))
    is_node_moved = any(head == tail for _, head in spare for tail, _ in spare)
    if len(spare) > _MOST_MOVED or is_node_moved:
        return spare
    unexplained = []
    for source, target in spare:
        origins = [ends for ends in vacant if _is_moved(wanted, ends, (roles.get(source), roles.get(target)))]
        if origins and {source, target} <= found.fitting:
            vacant.remove(origins[0])
        else:
            unexplained.append((source, target))
    return unexplained


def _spare_arrows(reference: Reference, drawn: Graph, found: Faults) -> Iterator[Ends]:
    """One arrow may bridge the gap that a missing node leaves. Two that meet there may imply the node."""
    for id, target in found.pairing.image.items():
        arriving = dict(drawn.inputs[target])
        wanted = reference.graph.inputs[id]
        for source in sorted(wanted, key=lambda source: source not in found.pairing.image):
            for node in sorted(found.pairing.feeds[source] & arriving.keys())[:1]:
                ports = arriving[node] & reference.ports
                if not (ports & wanted[source] and ports - wanted[source]):  # a label that is half right
                    del arriving[node]
        yield from ((source, target) for source in arriving)


def _is_moved(wanted: Graph, right: Ends, written: tuple[str | None, str | None]) -> bool:
    """A head that lands one node early or late may only be loosely drawn."""
    source, target = right
    is_beside = written[1] in wanted.neighbours(target)
    return written[1] == target or written == (target, source) or (written[0] == source and not is_beside)


def _is_second_name(reference: Reference, drawn: Graph, found: Faults, node: str) -> bool:
    """Whether it only names again a result that is right, as "output" after `h_t` does."""

    def is_result(other: str) -> bool:
        return reference.lexicon.types[drawn.types[other]].role == "value" and not drawn.outputs(other)

    if not (drawn.inputs[node] and is_result(node)):
        return False
    twins = [other for other in found.fitting if drawn.inputs[other].keys() == drawn.inputs[node].keys()]
    type = drawn.types[node]
    is_new = type not in reference.graph.types.values() or type in map(drawn.types.get, twins)
    return is_new and any(map(is_result, twins))
