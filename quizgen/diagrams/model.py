"""One file of `question_bank/diagrams/`: typed nodes, arrows grouped into a rubric, and plantable errors."""

import re
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from quizgen.diagrams.scene import Anchor, Point
from quizgen.diagrams.vocabulary import Frozen, NodeType, Outline, shared_types
from quizgen.errors import did_you_mean
from quizgen.language import Phrase

_PATH = r"^[\w-]+ -> [\w-]+( [xy]=-?\d+(\.\d+)?)*$"

Ends = tuple[str, str]


class Note(Frozen):
    """Text on the figure that takes no part in marking."""

    text: Phrase
    at: Point
    anchor: Anchor = "middle"


class Frame(Frozen):
    """A rounded panel behind a group of nodes, from its top left to its bottom right corner."""

    corners: tuple[float, float, float, float]
    dashed: bool = False


class Node(Frozen):
    type: str
    at: Point
    label: Phrase | None = None
    size: Point | None = None
    shape: Outline | None = None
    note: Note | None = None
    """Placed relative to the node, and hidden whenever the node's label is."""
    accept: tuple[str, ...] = ()
    """Further types that a student may put here."""
    optional: bool = False
    """An input or output that a student need not name."""
    blank: bool = True
    """Whether it may be blanked."""


class Edge(Frozen):
    """`a -> b`, then the turns of its route: `x=40` runs across to x = 40, and `y=90` up or down."""

    path: Annotated[str, Field(pattern=_PATH)]
    note: Note | None = None
    """Where a student labels this arrow with Q, K, V or a weight matrix, it must agree with this note."""

    @model_validator(mode="before")
    @classmethod
    def _from_path(cls, written: Any) -> Any:
        return {"path": written} if isinstance(written, str) else written

    @cached_property
    def ends(self) -> Ends:
        source, _, target = self.path.split()[:3]
        return source, target

    @property
    def turns(self) -> list[tuple[str, float]]:
        return [(axis, float(value)) for axis, value in re.findall(r" ([xy])=(\S+)", self.path)]


class Item(Frozen):
    """One line of the rubric, earned by drawing its arrows and the nodes that they point to."""

    id: str
    name: Phrase
    """Where in the figure it is, in words that don't say what belongs there."""
    text: Phrase
    points: Annotated[float, Field(gt=0)] = 1
    edges: Annotated[tuple[Edge, ...], Field(min_length=1)]


class PlantedError(Frozen):
    item: str
    """The rubric item that it spoils."""
    text: Phrase
    retype: dict[str, str] = Field(default_factory=dict)
    """New types for nodes. The type `wire` takes a node out and joins its arrows."""
    remove: tuple[Edge, ...] = ()
    add: tuple[Edge, ...] = ()


class Diagram(Frozen):
    title: Phrase
    size: Point
    box: Point = (84, 20)
    """The size of a box whose node gives none."""
    types: dict[str, NodeType] = Field(default_factory=dict)
    ignore: tuple[str, ...] = ()
    """Types that a student may draw or leave out, such as an explicit concatenation."""
    nodes: dict[str, Node]
    frames: tuple[Frame, ...] = ()
    notes: tuple[Note, ...] = ()
    rubric: Annotated[tuple[Item, ...], Field(min_length=1)]
    errors: dict[str, PlantedError] = Field(default_factory=dict)
    reasons: dict[str, Phrase] = Field(default_factory=dict)
    """For each type, why it belongs where it is. It explains a blanked node."""
    decoys: tuple[str, ...] = ()
    """Types that aren't in the diagram, to offer as wrong labels."""

    @cached_property
    def vocabulary(self) -> dict[str, NodeType]:
        return shared_types() | self.types

    @property
    def edges(self) -> list[Edge]:
        return [edge for item in self.rubric for edge in item.edges]

    def with_error(self, name: str) -> "Diagram":
        """The diagram as it is drawn when the named error is planted."""
        error = self.errors[name]
        gone = {edge.ends for edge in error.remove}
        rubric = []
        for item in self.rubric:
            kept = tuple(edge for edge in item.edges if edge.ends not in gone)
            rubric.append(item.model_copy(update={"edges": kept + error.add * (item.id == error.item)}))
        joined = {end for item in rubric for edge in item.edges for end in edge.ends}
        nodes = {id: node for id, node in self.nodes.items() if id in joined}
        for id, type in error.retype.items():
            nodes[id] = nodes[id].model_copy(update={"type": type, "label": None})
        return self.model_copy(update={"nodes": nodes, "rubric": tuple(rubric)})

    @field_validator("types")
    @classmethod
    def _check_words(cls, types: dict[str, NodeType]) -> dict[str, NodeType]:
        for id, type in types.items():
            try:
                _ = type.pattern, type.loose_pattern
            except re.error as error:
                raise ValueError(f"the `words` of `{id}` are not a regular expression: {error.msg}") from None
        return types

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        errors = self.errors.values()
        edges = self.edges + [edge for error in errors for edge in (*error.add, *error.remove)]
        types = [type for node in self.nodes.values() for type in (node.type, *node.accept)]
        types += [type for error in errors for type in error.retype.values()]
        types += [type for own in self.types.values() for type in (*own.related, *own.rivals)]
        _require("node type", [*types, *self.ignore, *self.decoys, *self.reasons], list(self.vocabulary))
        _require("node", [end for edge in edges for end in edge.ends], list(self.nodes))
        _require("node", [id for error in errors for id in error.retype], list(self.nodes))
        _require("rubric item", [error.item for error in errors], [item.id for item in self.rubric])
        arrows = [" -> ".join(edge.ends) for edge in self.edges]
        _require("arrow", [" -> ".join(edge.ends) for error in errors for edge in error.remove], arrows)
        for names in (arrows, [item.id for item in self.rubric]):
            if repeated := [name for name in names if names.count(name) > 1]:
                raise ValueError(f"`{repeated[0]}` is in the rubric twice")
        return self

    @model_validator(mode="after")
    def _check_flow(self) -> Self:
        ends = [edge.ends for edge in self.edges]
        if loose := self.nodes.keys() - {end for pair in ends for end in pair}:
            raise ValueError(f"no arrow touches the node `{min(loose)}`")
        try:
            TopologicalSorter({id: [a for a, b in ends if b == id] for id in self.nodes}).prepare()
        except CycleError as cycle:
            raise ValueError(f"the arrows run in a circle: {' -> '.join(cycle.args[1])}") from None
        return self


def _require(what: str, used: list[str], known: list[str]) -> None:
    for name in used:
        if name not in known:
            raise ValueError(f"there is no {what} `{name}`{did_you_mean(name, known)}")
