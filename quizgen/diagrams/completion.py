"""A diagram with some rubric items left out, for a student to put back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from quizgen.diagrams.drawing import View, label_of
from quizgen.diagrams.model import Diagram, Ends, Item
from quizgen.diagrams.scene import Label, Scene
from quizgen.language import Language, Phrase

_TAG = re.compile(r"n\d+")
_COMMAS: dict[Language, str] = {"en": ", ", "zh": "，"}
_LEAST_NODE_TYPE = 9  # Notes are smaller.


@dataclass(frozen=True)
class Completion:
    diagram: Diagram
    gap: tuple[str, ...]
    """The ids of the rubric items that are left out."""

    @property
    def rubric(self) -> tuple[Item, ...]:
        """The items that can be earned. Each also covers the arrows out of the nodes that it hides.

        Their texts list the arrows, so that a person asks for what the marker does.
        They are worth a point each, so that every paper's gap is worth the same.
        """
        hidden = self.hidden_nodes
        given = [edge for item in self.diagram.rubric if item.id not in self.gap for edge in item.edges]
        items = []
        for item in self.diagram.rubric:
            if item.id in self.gap:
                own = {edge.ends[1] for edge in item.edges} & hidden
                hidden -= own  # or one arrow would cost both of the items that lead to its node
                edges = (*item.edges, *(edge for edge in given if edge.ends[0] in own))
                text = self.with_arrows(item.text, [edge.ends for edge in edges])
                items.append(item.model_copy(update={"edges": edges, "text": text, "points": 1.0}))
        return tuple(items)

    def with_arrows(self, text: Phrase, arrows: Sequence[Ends]) -> Phrase:
        """Adds the arrows to a text, with a tag for each printed node and a label for each of the others."""
        names = {id: label_of(self.diagram, node) for id, node in self.diagram.nodes.items()}
        names |= {id: Phrase(tag) for id, tag in self.tags.items()}
        en, zh = (
            comma.join(f"{names[a][language]} → {names[b][language]}" for a, b in arrows).replace("\n", " ")
            for language, comma in _COMMAS.items()
        )
        return Phrase(f"{text['en']} Arrows: {en}.", f"{text['zh']}箭头：{zh}。")

    @property
    def hidden_nodes(self) -> set[str]:
        """The operations that only the left-out items lead to. Inputs and outputs always stay."""
        diagram = self.diagram
        given = [edge.ends for item in diagram.rubric if item.id not in self.gap for edge in item.edges]
        fed = {edge.ends[1] for edge in diagram.edges}
        kept = {target for _, target in given} | ({source for source, _ in given} - fed)
        values = {id for id, node in diagram.nodes.items() if diagram.vocabulary[node.type].shape == "text"}
        return diagram.nodes.keys() - kept - values

    @property
    def hidden_edges(self) -> set[Ends]:
        return {edge.ends for item in self.rubric for edge in item.edges}

    @property
    def tags(self) -> dict[str, str]:
        """The names by which an answer refers to the printed nodes, in reading order."""
        nodes = self.diagram.nodes
        shown = sorted(nodes.keys() - self.hidden_nodes, key=lambda id: nodes[id].at[::-1])
        return {id: f"n{number}" for number, id in enumerate(shown, 1)}

    @property
    def view(self) -> View:
        return View(tags=self.tags, hidden=self.hidden_nodes | self.hidden_edges)


def tags_on(scene: Scene) -> list[Label]:
    """In the order of their numbers."""
    labels = (shape for shape in scene.shapes if isinstance(shape, Label))
    return [label for label in labels if label.ink == "white" and _TAG.fullmatch(label.text.en)]


def tagged_nodes(scene: Scene) -> dict[str, Phrase]:
    """Each tag with its node's label. They are read off the student's figure, and so give nothing away."""
    tags = tags_on(scene)
    labels = (shape for shape in scene.shapes if isinstance(shape, Label) and shape not in tags)
    nodes = sorted(
        (label for label in labels if label.size >= _LEAST_NODE_TYPE), key=lambda one: one.at[::-1]
    )
    # A bare junction has a tag but no label, and then the two can't be paired by their order.
    texts = [node.text for node in nodes] if len(nodes) == len(tags) else [Phrase()] * len(tags)
    return {tag.text.en: text for tag, text in zip(tags, texts, strict=True)}
