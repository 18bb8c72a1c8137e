"""What a question file may do with its diagram."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from quizgen.diagrams.completion import Completion
from quizgen.diagrams.drawing import View, draw, label_of
from quizgen.diagrams.graph import Graph
from quizgen.diagrams.model import Diagram
from quizgen.diagrams.scene import Scene
from quizgen.engine.record import Record, fields_of
from quizgen.engine.shuffling import shuffled
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.language import Phrase

if TYPE_CHECKING:
    from numpy.random import Generator


def of(
    diagram: Diagram, blanks: Sequence[Record] = (), error: Record | None = None, gap: Sequence[str] = ()
) -> Scene:
    """The diagram's figure: whole, with `blanks` numbered, with `error` planted, or without the `gap`."""
    if gap:
        return draw(diagram, completion(diagram, gap).view)
    shown = diagram.with_error(error.id) if error else diagram
    return draw(shown, View(blanks=_numbers(blanks)))


def solved(
    diagram: Diagram, blanks: Sequence[Record] = (), error: Record | None = None, gap: Sequence[str] = ()
) -> Scene:
    """The right figure, with heavy lines where the `blanks`, the `error` or the `gap` were."""
    stressed: set[Any] = set(_numbers(blanks))
    if error:
        planted = diagram.errors[error.id]
        stressed |= {*planted.retype, *(edge.ends for edge in planted.remove)}
    # A completion keeps its tags, since the answer is written in them.
    asked = completion(diagram, gap).view if gap else View()
    return draw(diagram, View(tags=asked.tags, stressed={*stressed, *asked.hidden}))


def pick_blanks(rng: "Generator", diagram: Diagram, count: int, options: int = 5) -> list[Record]:
    """Types of node to blank. Each has its `node`, that node's `twins`, `answer`, `options` and `reason`."""
    types = diagram.vocabulary
    # All the nodes of a type are blanked together, or one could be copied from another.
    places: dict[str, list[str]] = {}
    for id, node in diagram.nodes.items():
        if node.blank and types[node.type].shape not in ("text", "point"):
            places.setdefault(node.type, []).append(id)
    present = shuffled(rng, sorted(places))
    chosen: dict[str, list[str]] = {}
    for type in present:
        if len(chosen) < count and not _is_ambiguous(diagram, sum(chosen.values(), places[type])):
            chosen[type] = places[type]
    if len(chosen) < count:
        raise QuizgenError(f"the diagram has too few types of node that can be told apart for {count} blanks")
    blanks = []
    for answer in shuffled(rng, list(chosen)):  # In the figure's order, the last would rarely vary.
        own, (id, *twins) = types[answer], places[answer]
        accepted = [type for place in places[answer] for type in diagram.nodes[place].accept]
        # A candidate is a tanh, so neither is a plainly wrong answer for the other.
        rivals = [
            type
            for type in dict.fromkeys([*present, *diagram.decoys])
            if type not in (answer, own.kind_of, *accepted) and types[type].kind_of != answer
        ]
        if len(rivals) < options - 1:
            raise QuizgenError(f"the diagram needs more `decoys` for {options} options")
        # A blank keeps its outline, which must not single out the answer.
        rivals.sort(key=lambda type: types[type].shape != own.shape)
        names = [types[type].name for type in shuffled(rng, [answer, *rivals[: options - 1]])]
        blanks.append(
            Record(node=id, twins=twins, answer=own.name, options=names, reason=_reason(diagram, id))
        )
    return blanks


def pick_error(rng: "Generator", diagram: Diagram, options: int = 4) -> Record:
    """An error to plant: its `id`, its `text`, the part that it spoils as `answer`, and `options`."""
    suspects = shuffled(rng, sorted({error.item for error in diagram.errors.values()}))
    if len(suspects) < options:
        raise QuizgenError(f"{options} options need errors in {options} rubric items, not {len(suspects)}")
    id = shuffled(rng, [id for id, error in diagram.errors.items() if error.item == suspects[0]])[0]
    names = {item.id: item.name for item in diagram.rubric}
    offered = [name for item, name in names.items() if item in suspects[:options]]
    return Record(id=id, text=diagram.errors[id].text, answer=names[suspects[0]], options=offered)


def pick_gap(rng: "Generator", diagram: Diagram, count: int) -> list[str]:
    """The ids of rubric items to leave out."""
    ids = [item.id for item in diagram.rubric]
    if len(ids) < count:
        raise QuizgenError(f"the diagram has fewer than {count} rubric items")
    return sorted(shuffled(rng, ids)[:count], key=ids.index)


def completion(diagram: Diagram, gap: Sequence[str]) -> Completion:
    """The answer of a `diagram` part that asks for the rubric items in `gap` to be put back."""
    known = [item.id for item in diagram.rubric]
    for id in gap:
        if id not in known:
            raise QuizgenError(f"the diagram has no rubric item `{id}`{did_you_mean(id, known)}")
    return Completion(diagram, tuple(gap))


def _is_ambiguous(diagram: Diagram, blanks: Sequence[str]) -> bool:
    """Whether a blank could change places with a node of another type: no neighbour, however far, differs."""
    graph = Graph()
    for id, node in diagram.nodes.items():
        graph.add(id, node.type)
    for edge in diagram.edges:
        graph.join(*edge.ends)
    for id in graph.of_type("wire"):
        graph.dissolve(id)
    around = {id: (graph.inputs[id], graph.outputs(id)) for id in graph.types}
    printed = {
        id: (label_of(diagram, node), node.note and node.note.text) for id, node in diagram.nodes.items()
    }
    # A node that reads as a blank does is no landmark, since it may be the one that the blank stands for.
    hidden = {printed[id] for id in blanks}
    marks: dict[str, Hashable] = {id: None if printed[id] in hidden else printed[id] for id in around}
    told_apart = 0
    while len(number := {mark: index for index, mark in enumerate(marks.values())}) > told_apart:
        told_apart = len(number)
        marks = {
            id: (
                number[marks[id]],
                *(tuple(sorted(number[marks[other]] for other in side)) for side in sides),
            )
            for id, sides in around.items()
        }
    return any(marks[a] == marks[b] and graph.types[a] != graph.types[b] for a in blanks for b in around)


def _numbers(blanks: Sequence[Record]) -> dict[str, str]:
    """The number printed on each blanked node. The blanks that an exam has stored may have no `twins`."""
    places = [(blank.node, *fields_of(blank).get("twins", ())) for blank in blanks]
    return {id: str(number) for number, ids in enumerate(places, 1) for id in ids}


def _reason(diagram: Diagram, id: str) -> Phrase:
    """The reason given for the node's type, or else the rubric item that leads to the node or from it."""
    items = [item for end in (1, 0) for item in diagram.rubric for edge in item.edges if edge.ends[end] == id]
    return diagram.reasons.get(diagram.nodes[id].type, items[0].text)


FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    "figure.of": of,
    "figure.solved": solved,
    "figure.pick_blanks": pick_blanks,
    "figure.pick_error": pick_error,
    "figure.pick_gap": pick_gap,
    "figure.completion": completion,
}
