"""Checks that all that a student drew around a fault has been accounted for, before the fault costs marks."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from quizgen.diagrams.graph import Graph
from quizgen.diagrams.labels import Grasp
from quizgen.diagrams.matching import Faults, Reference
from quizgen.diagrams.mermaid import Flowchart
from quizgen.diagrams.model import Note
from quizgen.language import LANGUAGES, Phrase

_MOST_ASIDE_TEXT = 1200


class Audit:
    """The surroundings of an answer's faults, and what in them the marking made no use of."""

    def __init__(self, reference: Reference, chart: Flowchart, drawn: Graph, found: Faults) -> None:
        self.reference, self.chart, self.drawn, self.found = reference, chart, drawn, found
        self.lexicon, self.image = reference.lexicon, found.pairing.image
        blamed = {end for ends in found.missing for end in ends} | found.strays.keys()
        self.faulty = [id for id in reference.graph.types if _owner(id) in blamed]
        self.absent = [id for id in self.faulty if self.image.get(id) not in found.fitting]

    def doubts(self) -> Iterator[Phrase]:
        for text in chain(self._unused_node_labels(), self._unused_arrow_labels(), self._unused_asides()):
            yield _about(
                text, "`{}` may supply what seems to be missing.", "`{}` 可能已表达了看似缺少的部分。"
            )
        for node in self._extra_nodes():
            yield _about(self._label(node), "`{}` may be a further detail.", "`{}` 可能是更细的画法。")
        for node in self._shared_nodes():
            yield _about(self._label(node), "`{}` may stand for several nodes.", "`{}` 可能代表多个节点。")
        for node in chain(self._implied_sums(), self._named_junctions()):
            yield _about(
                self._label(node),
                "The arrows into `{}` may imply an operation.",
                "指向 `{}` 的箭头可能隐含运算。",
            )
        for node in self._worked_values():
            yield _about(self._label(node), "`{}` may hold an operation.", "`{}` 中可能含有运算。")
        for node in self._loops():
            yield _about(
                self._label(node), "The loop at `{}` may be a repeat.", "`{}` 处的回路可能表示重复。"
            )

    def _label(self, node: str) -> str:
        """A printed node has no label of the student's, and goes by its type."""
        id = _owner(node)
        return self.drawn.types[node] if id.startswith("\t") else self.chart.labels[id] or id

    @cached_property
    def _near(self) -> set[str]:
        """The student's nodes at a fault, and their neighbours."""
        wanted, feeds = self.reference.graph, self.found.pairing.feeds
        onward = [target for id in self.absent for target in wanted.outputs(id)]
        at = {node for id in self.faulty + onward for node in feeds[id]}
        return at.union(*(self.drawn.inputs[node] for node in at), *map(self.drawn.outputs, at))

    @cached_property
    def _near_as_typed(self) -> set[str]:
        """The same by their typed names, with the nodes beside them that the normal form took out."""
        near = set(map(_owner, self._near))
        gone = self.chart.labels.keys() - set(map(_owner, self.drawn.types))
        while beside := gone & {end for ends in self.chart.arrows if near.intersection(ends) for end in ends}:
            near, gone = near | beside, gone - beside
        return near

    @cached_property
    def _lacking(self) -> set[str]:
        """The types whose mention could make up for a fault."""
        types, wanted = self.lexicon.types, self.reference.graph.types
        lacking = {type for id in self.absent for type in self.reference.accepted[id]}
        lacking |= {type for id in self.absent for form in types[wanted[id]].forms for type in form}
        lacking |= {wanted[id] for id in self.faulty if not self.reference.graph.inputs[id]}
        if any(wanted.get(self.reference.first[target]) == "add" for _, target in self.found.missing):
            lacking.add("skip")
        return lacking

    def _unused_node_labels(self) -> Iterator[str]:
        lexicon, joined = self.lexicon, {end for ends in self.chart.arrows for end in ends}
        titles = {id for id, type in lexicon.types.items() if type.role == "title"}
        for id, label in self.chart.labels.items():
            if id.startswith("\t"):
                continue
            text, meaning = label or id, lexicon.meaning(label or id)
            if id in joined:
                used = {*meaning.types, *(lexicon.types[type].kind_of for type in meaning.types)}
                used |= titles if meaning.types else set()  # "candidate σ" is plainly a σ
                if id in self._near_as_typed and (self._says_more(text, used) or self._is_loose(text)):
                    yield text
            elif meaning.grasp is not Grasp.WHOLE and self._lacking & lexicon.mentions(text):  # a note
                yield text

    def _is_loose(self, text: str) -> bool:
        return any(self.lexicon.may_mean(text, id) for id in self._lacking)

    def _unused_arrow_labels(self) -> Iterator[str]:
        printed = {text for edge in self.reference.diagram.edges if edge.note for text in _texts(edge.note)}
        for ends, label in self.chart.arrows.items():
            is_new = label and label not in printed and self._near_as_typed.intersection(ends)
            if is_new and self._says_more(label, {"skip", *map(self.drawn.types.get, ends)}):
                yield label

    def _says_more(self, text: str, used: set[str | None]) -> bool:
        is_unknown = self.lexicon.meaning(text).grasp is not Grasp.WHOLE and self.lexicon.has_unknown_words(
            text
        )
        return is_unknown or bool(self._lacking & (self.lexicon.mentions(text) - used))

    def _unused_asides(self) -> list[str]:
        texts = [text for text, members in self.chart.asides if not members or members & self._near_as_typed]
        if sum(len(text) + 10 for text in texts) > _MOST_ASIDE_TEXT:
            return texts[:1]
        return [text for text in texts if self._lacking & self.lexicon.mentions(text)]

    def _extra_nodes(self) -> Iterator[str]:
        """Nodes that lead somewhere, and are neither a part of the diagram nor a misplaced part."""
        accepted, drawn = self.reference.accepted, self.drawn
        for node in sorted(self._near - set(self.image.values())):
            roles = [id for id in self.absent if drawn.types[node] in accepted[id]]
            if not roles and drawn.outputs(node):
                yield node
            # What seems a wrong node may be a detail, if the right one is there beside it.
            beside = {*drawn.inputs[node], *drawn.outputs(node)}
            yield from (self.image[id] for id in roles if self.image.get(id) in beside)

    def _shared_nodes(self) -> Iterator[str]:
        """Nodes that are wired as a missing one would be, besides playing their own part."""
        for id in self.absent:
            for node in self.drawn.of_type(*self.reference.accepted[id]):
                if node in self.found.fitting and not node.startswith("\t") and self._is_wired_as(node, id):
                    yield node

    def _is_wired_as(self, node: str, id: str) -> bool:
        wanted, feeds, inputs = self.reference.graph, self.found.pairing.feeds, self.drawn.inputs
        is_fed = all(not feeds[source] or feeds[source] & inputs[node].keys() for source in wanted.inputs[id])
        targets = [self.image[target] for target in wanted.outputs(id) if target in self.image]
        return is_fed and bool(targets) and set(targets) < set(self.drawn.outputs(node))

    def _implied_sums(self) -> Iterator[str]:
        """Operations of one argument that a missing sum's terms all point to, as some books draw it."""
        wanted = self.reference.graph
        for id in self.absent:
            for target in wanted.outputs(id) if wanted.types[id] == "add" else []:
                node = self.image.get(target, "")
                is_unary = len(wanted.inputs[target]) == 1 and wanted.types[target] in ("layer-norm", "relu")
                if is_unary and node in self.found.fitting and len(self.drawn.inputs[node]) > 1:
                    yield node

    def _named_junctions(self) -> Iterator[str]:
        """Mere names at which the terms of a missing operation meet, such as "encoder input"."""
        wanted, feeds = self.reference.graph.inputs, self.found.pairing.feeds
        joins = [
            {_owner(node) for source in wanted[id] for node in feeds[source]}
            for id in self.absent
            if len(wanted[id]) > 1 and all(source in self.image for source in wanted[id])
        ]
        for id in sorted(self._near_as_typed - self.found.fitting):
            sources = {source for source, target in self.chart.arrows if target == id}
            kinds = [
                self.lexicon.types[type] for type in self.lexicon.meaning(self.chart.labels[id] or id).types
            ]
            if sources in joins and kinds and all(kind.role in ("title", "value") for kind in kinds):
                yield id

    def _worked_values(self) -> Iterator[str]:
        """Results that also say how they are worked out, as `Y = AV` does."""
        for node in sorted(self._near):
            is_result = self.lexicon.types[self.drawn.types[node]].role == "value" and self.drawn.inputs[node]
            if (
                is_result
                and "=" in self._label(node)
                and len(self.lexicon.meaning(self._label(node)).types) == 1
            ):
                yield node

    def _loops(self) -> list[str]:
        """An arrow back, to a node that is otherwise right, may be for the next step or the next layer."""
        crowded = [
            self.image[id] for id in self.faulty if _owner(id) in self.found.strays and id in self.image
        ]
        return [node for node in crowded if node in self.drawn.ancestors(node)]


def _owner(id: str) -> str:
    """The node that a step of a chain belongs to."""
    return id.partition("\n")[0]


def _texts(note: Note) -> list[str]:
    return [note.text[language].replace("$", "") for language in LANGUAGES]


def _about(text: str, en: str, zh: str) -> Phrase:
    shown = text[:120].replace("`", "'")
    return Phrase(en.format(shown), zh.format(shown))
