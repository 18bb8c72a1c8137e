"""Checks that nothing which a student wrote could supply what seems to be missing."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from quizgen.diagrams.graph import Graph, owner
from quizgen.diagrams.labels import Grasp, Meaning
from quizgen.diagrams.matching import Faults, Reference
from quizgen.diagrams.mermaid import Flowchart
from quizgen.diagrams.model import Ends

_MOST_ASIDE_TEXT = 1200


class Wording:
    """The text of an answer that is short of full marks.

    At a fault, every word of a label must be known and say only what was drawn there. Elsewhere a label
    must be recognised, and may say more, but must not name anything at a fault.
    """

    def __init__(
        self,
        reference: Reference,
        chart: Flowchart,
        meanings: dict[str, Meaning],
        drawn: Graph,
        found: Faults,
    ) -> None:
        self.reference, self.lexicon, self.chart = reference, reference.lexicon, chart
        self.meanings, self.drawn, self.found, self.roles = meanings, drawn, found, found.roles
        self.removed = meanings.keys() - set(map(owner, drawn.types))

    def unused(self) -> Iterator[str]:
        for id, label in self.chart.labels.items():
            if (label or id in self.meanings) and not self._is_plain_node(id):
                yield self.chart.text(id)
        for ends, label in self.chart.arrows.items():
            if label and label not in self.reference.notes and not self._is_plain_arrow(ends, label):
                yield label
        room = _MOST_ASIDE_TEXT
        for text, _ in self.chart.asides:
            room -= len(text) + 10
            if room < 0 or not self._is_plain_aside(text):
                yield text

    def _is_plain_node(self, id: str) -> bool:
        text, is_near = self.chart.text(id), id in self._near
        meaning = self.meanings.get(id) or self.lexicon.meaning(text)
        if meaning.grasp is Grasp.NONE or (is_near and not self.lexicon.knows(text)):
            return False
        if id in self.removed:
            return self._is_plain_wire(id, meaning)
        is_spare = id not in self.roles  # "output layer" passes for a second name of the output
        if is_spare and any(self.lexicon.may_mean(text, type) for type in self._at_fault):
            return False
        used = {*meaning.types, *self.drawn.types_at(id), *self._skip_into(id)}
        # "Candidate σ" is plainly a σ.
        used |= {type for type in self._played_by([id]) if self.lexicon.types[type].role == "title"}
        if is_near:
            is_simple = id in self.found.fitting and len(self.drawn.types_at(id)) == 1
            operands = self._played_by(self.chart.sources(id)) - self._played_by([id])
            lacking = self._at_fault - used - operands
            if meaning.grasp is Grasp.PARTIAL and not is_simple:
                return False
            if self._lacks_node and self.lexicon.may_hold_more(text):
                return False
            if any(self.lexicon.may_mean(text, type) for type in lacking):
                return False
        return self._says_only(text, used, is_near)

    def _is_plain_wire(self, id: str, meaning: Meaning) -> bool:
        """The same for a node that the normal form took out."""
        sources, targets, is_near = self.chart.sources(id), self.chart.targets(id), id in self._near
        is_weight = bool(meaning.types) and {*meaning.types} <= {"linear", "bias"}
        if not targets or not (sources or is_weight):  # a note, or a wire picked up elsewhere by its name
            return False
        used = self.drawn.types_at(*sources, *targets)
        if is_near and self._lacks_node:
            # What seemed a second name, as `z'` after `z` does, may be the missing node.
            used = {type for type in used if self.lexicon.types[type].role == "operation"}
        return self._says_only(self.chart.text(id), used, is_near)

    def _is_plain_arrow(self, ends: Ends, label: str) -> bool:
        used = self.drawn.types_at(*ends) | self._skip_into(ends[1]) | self.reference.ports
        is_near = bool(self._near.intersection(ends))
        return (not is_near or self.lexicon.knows(label)) and self._says_only(label, used, is_near)

    def _is_plain_aside(self, text: str) -> bool:
        """It may be about any part of the drawing."""
        text = self.lexicon.without_title(text)
        return self.lexicon.knows(text) and self._says_only(text, set(), is_near=False)

    def _says_only(self, text: str, used: set[str], is_near: bool) -> bool:
        types = self.lexicon.types
        used = used | {kind for type in used if (kind := types[type].kind_of)}
        used |= {word for type in used for word in types[type].absorbs if types[word].role == "remark"}
        more = self.lexicon.mentions(text) - used - {"wire", "dropout", *self.reference.diagram.ignore}
        return not (more if is_near else more & self._at_fault)

    def _played_by(self, ids: Iterable[str]) -> set[str]:
        return {self.reference.graph.types[self.roles[id]] for id in ids if id in self.roles}

    def _skip_into(self, id: str) -> set[str]:
        """The word "residual" is used up where the skip connection has an arrow of its own."""
        return {"skip"} if len(self.chart.sources(id)) > 1 else set()

    @cached_property
    def _faulty(self) -> set[str]:
        """The reference's nodes at both ends of each arrow that isn't drawn just as it is there."""
        image, fitting, nodes = self.found.pairing.image, self.found.fitting, self.reference.diagram.nodes
        unnamed = {id for id, node in nodes.items() if node.optional and id not in image}
        faulty = {end for ends in self.found.missing for end in ends if end in self.reference.graph.types}
        for target, sources in self.reference.graph.inputs.items():
            for source in sources:
                is_fitting = {image.get(source), image.get(target)} <= fitting
                is_drawn = is_fitting and image[source] in self.drawn.inputs[image[target]]
                if not is_drawn and not unnamed & {source, target}:
                    faulty |= {source, target}
        return faulty

    @property
    def _lacks_node(self) -> bool:
        return not self._faulty <= self.found.pairing.image.keys()

    @cached_property
    def _at_fault(self) -> set[str]:
        """The types whose mention could make up for a fault."""
        types = {type for id in self._faulty for type in self.reference.accepted[id]}
        types |= {part for type in types for form in self.lexicon.types[type].forms for part in form}
        return types | {"skip"} if "add" in types else types

    @cached_property
    def _near(self) -> set[str]:
        """The typed nodes at a fault, and those beside them that the normal form took out."""
        near = {owner(node) for node, id in self.roles.items() if id in self._faulty}
        joined = self.chart.arrows
        while beside := self.removed - near & {end for ends in joined if near & {*ends} for end in ends}:
            near |= beside
        return near
