"""Lays out whatever a student has typed, so that they can watch their diagram being drawn."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import fmean

from quizgen.diagrams.drawing import Spot, clipped, outline
from quizgen.diagrams.mermaid import MAX_LABEL, NotUnderstood, read
from quizgen.diagrams.scene import Label, Line, Scene, Shape
from quizgen.diagrams.vocabulary import shared_types
from quizgen.language import Phrase

_ROW, _GAP, _HEIGHT = 44, 16, 20
_MOST_DRAWN = 150
_PHONE = 240
"""The widest drawing that a phone shows without scrolling."""


def palette() -> list[Phrase]:
    """Labels that the marker knows. It is the same for every diagram, so it gives none away."""
    return [type.name for type in shared_types().values() if type.role == "operation"]


def sketch(typed: str, printed: Iterable[str] = ()) -> Scene:
    """The typed arrows in rows, flowing upwards. Raises `NotUnderstood` if they can't be read.

    `printed` names the nodes of a figure to complete, as "n1 Q", for drawing where only the tag is typed.
    """
    chart = read(typed)
    if len(chart.arrows) > _MOST_DRAWN:
        raise NotUnderstood("There are too many arrows to draw.", "箭头太多，无法绘制。")
    arrows = [(source, target) for source, target in chart.arrows if source != target]
    joined = {id for ends in arrows for id in ends}
    ranks = _ranks([id for id in chart.labels if id in joined], arrows)
    names = {name.partition(" ")[0]: name[:MAX_LABEL] for name in printed}
    texts = {id: (label or names.get(id.lower(), id)).replace("$", "") for id, label in chart.labels.items()}
    widths = {id: 14 + sum(9 if ord(c) > 0x2E80 else 4.8 for c in text) for id, text in texts.items()}
    paths = {}
    for source, target in arrows:
        step = 1 if ranks[target] > ranks[source] else -1
        # A long arrow takes a place of its own in each row that it passes, and so crosses no node.
        passed = {f"{source}\n{target}\n{r}": r for r in range(ranks[source] + step, ranks[target], step)}
        ranks |= passed
        paths[source, target] = [source, *passed, target]
    xs = _place(ranks, widths, [link for path in paths.values() for link in pairwise(path)])
    loose = {id: width for id, width in widths.items() if id not in joined}
    for id, row, x in _shelved(loose, max(ranks.values(), default=-1) + 1):
        ranks[id], xs[id] = row, x
    height = _ROW * (max(ranks.values()) + 1)
    spots = {
        id: Spot((round(x, 1), height - _ROW * (ranks[id] + 0.5)), (widths.get(id, 0), _HEIGHT), "box")
        for id, x in xs.items()
    }
    shapes: list[Shape] = []
    for (source, target), path in paths.items():
        points = [spots[source].centre]
        for id in path[1:-1]:
            x, y = spots[id].centre
            half = _HEIGHT / 2 if ranks[target] > ranks[source] else -_HEIGHT / 2
            points += [(x, y + half), (x, y - half)]
        route = clipped([*points, spots[target].centre], spots[source], spots[target])
        shapes.append(Line(route, "end", 8))
        if label := chart.arrows[source, target].replace("$", ""):
            beside = ((route[0][0] + route[1][0]) / 2 + 4, (route[0][1] + route[1][1]) / 2)
            shapes.append(Label(beside, Phrase(label), 7.5, "start"))
    for id, text in texts.items():
        shapes += [outline(spots[id], "light"), Label(spots[id].centre, Phrase(text), fit=widths[id] - 6)]
    width = max(spot.centre[0] + spot.size[0] / 2 for spot in spots.values()) + _GAP
    return Scene(width, height, tuple(shapes))


def _shelved(widths: dict[str, float], row: int) -> Iterator[tuple[str, int, float]]:
    """Each node that has no arrow yet, with its row and its middle, in rows of their own from `row` up."""
    edge: float = _GAP
    for id, width in widths.items():
        if edge > _GAP and edge + width + _GAP > _PHONE:
            row, edge = row + 1, _GAP
        yield id, row, edge + width / 2
        edge += width + _GAP


def _ranks(ids: list[str], arrows: list[tuple[str, str]]) -> dict[str, int]:
    """Each node's row, by the longest path to it. An arrow that closes a loop is passed over."""
    ranks: dict[str, int] = {}

    def rank(id: str) -> int:
        if id not in ranks:
            ranks[id] = -1
            ranks[id] = 1 + max((rank(a) for a, b in arrows if b == id), default=-1)
        return ranks[id]

    for id in reversed(ids):
        rank(id)
    for id in set(ids) - {target for _, target in arrows}:  # an input sits just below its first use
        ranks[id] = min((ranks[b] for a, b in arrows if a == id), default=1) - 1
    return {id: max(ranks[id], 0) for id in ids}


def _place(ranks: dict[str, int], widths: dict[str, float], links: list[tuple[str, str]]) -> dict[str, float]:
    """Sweeps up and down the rows, moving each node towards the middle of its neighbours."""
    rows = [[id for id in ranks if ranks[id] == rank] for rank in sorted(set(ranks.values()))]
    neighbours: dict[str, list[str]] = {id: [] for id in ranks}
    for source, target in links:
        neighbours[source].append(target)
        neighbours[target].append(source)
    xs = {id: 60.0 * index for row in rows for index, id in enumerate(row)}
    for row in (rows + rows[::-1]) * 3:
        wished = {id: fmean(xs[other] for other in neighbours[id]) for id in row}
        edge = float("-inf")
        for id in sorted(row, key=wished.__getitem__):
            xs[id] = max(wished[id], edge + widths.get(id, 0) / 2)
            edge = xs[id] + widths.get(id, 0) / 2 + _GAP
        drift = fmean(xs[id] - wished[id] for id in row)
        xs |= {id: xs[id] - drift for id in row}
    left = min((x - widths.get(id, 0) / 2 for id, x in xs.items()), default=0) - _GAP
    return {id: x - left for id, x in xs.items()}
