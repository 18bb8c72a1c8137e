"""What a question file may do with its diagram."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from quizgen.diagrams.completion import Completion
from quizgen.diagrams.drawing import View, draw
from quizgen.diagrams.model import Diagram
from quizgen.diagrams.scene import Scene
from quizgen.engine.record import Record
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
    return draw(shown, View(blanks={blank.node: str(number) for number, blank in enumerate(blanks, 1)}))


def solved(
    diagram: Diagram, blanks: Sequence[Record] = (), error: Record | None = None, gap: Sequence[str] = ()
) -> Scene:
    """The right figure, with heavy lines where the `blanks`, the `error` or the `gap` were."""
    stressed: set[Any] = {blank.node for blank in blanks}
    if error:
        planted = diagram.errors[error.id]
        stressed |= {*planted.retype, *(edge.ends for edge in planted.remove)}
    # A completion keeps its tags, since the answer is written in them.
    asked = completion(diagram, gap).view if gap else View()
    return draw(diagram, View(tags=asked.tags, stressed={*stressed, *asked.hidden}))


def pick_blanks(rng: "Generator", diagram: Diagram, count: int, options: int = 5) -> list[Record]:
    """Nodes to blank, of different types. Each has its `node`, `answer`, `options` and `reason`."""
    types = diagram.vocabulary
    nodes = {id: node.type for id, node in diagram.nodes.items() if node.blank}
    present = shuffled(rng, sorted({type for type in nodes.values() if types[type].shape != "text"}))
    if len(present) < count:
        raise QuizgenError(f"the diagram has too few types of node for {count} blanks")
    chosen = [shuffled(rng, [id for id in nodes if nodes[id] == type])[0] for type in present[:count]]
    blanks = []
    for id in sorted(chosen, key=list(nodes).index):
        own = types[nodes[id]]
        # A candidate is a tanh, so neither is a plainly wrong answer for the other.
        rivals = [
            type
            for type in dict.fromkeys([*present, *diagram.decoys])
            if type not in (nodes[id], own.kind_of) and types[type].kind_of != nodes[id]
        ]
        if len(rivals) < options - 1:
            raise QuizgenError(f"the diagram needs more `decoys` for {options} options")
        # A blank keeps its outline, which must not single out the answer.
        rivals.sort(key=lambda type: types[type].shape != own.shape)
        names = [types[type].name for type in shuffled(rng, [nodes[id], *rivals[: options - 1]])]
        blanks.append(Record(node=id, answer=own.name, options=names, reason=_reason(diagram, id)))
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
